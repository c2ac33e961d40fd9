import fc from "fast-check";

const DEEPER = Number(process.env.FUZZ_RUNS) || undefined;
const SEED = Number(process.env.FUZZ_SEED ?? 20_241_105);
const TIME_BOX = process.env.FUZZ_SECONDS && { interruptAfterTimeLimit: Number(process.env.FUZZ_SECONDS) * 1000 };

/** Checks a property. FUZZ_RUNS replaces the number of runs, FUZZ_SEED the seed, and FUZZ_SECONDS ends each early. */
export async function holds(property, numRuns = 200) {
  const details = await fc.check(property, { seed: SEED, numRuns: DEEPER ?? numRuns, ...TIME_BOX });
  if (TIME_BOX) console.log(`${details.numRuns} runs`);
  if (details.failed) throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
}

/** Text of these pieces, with a stray character of any kind now and then. */
export function textOf(pieces, maxLength = 12) {
  const stray = fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.string({ maxLength: 1 }));
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 6 }, stray);
  return fc.array(piece, { maxLength, size: "max" }).map((parts) => parts.join(""));
}

/** Names that every object has without owning them. */
export const INHERITED = ["__proto__", "constructor", "toString", "valueOf", "hasOwnProperty", "toJSON"];

export const awkwardText = textOf([
  ...Array.from("\"'`\\$%&<>[]{}()|*_#@:;=!~- \t\r\n\0\u001b\u007f\u0085\u2028\u202e\ufeff\uffff…é😀"),
  ..."\ud800 \udc00 ]]> <!-- --> <script> </style> &amp; ``` :: ##[ %0A $& $(x) %s \\n -n a 1".split(" "),
]);

const WORDS = `object array string integer text image resource resource_link complete input_required task working
  completed failed url form # #/properties #/$defs/node #/constructor #% ( ^a+$ a:b a:{b} 2025-06-18 2026-07-28`;
const FIELDS = `type properties required items prefixItems $ref $defs $id $schema enum const default pattern format allOf
  anyOf oneOf not if minimum maximum multipleOf minLength maxLength minItems maxItems minProperties additionalProperties
  patternProperties x-mcp-header name uri _meta nextCursor annotations icons error result method params id task isError
  outputSchema execution resultType traceparent`;

export const anyKey = fc.oneof(fc.constantFrom(...INHERITED), fc.constantFrom(...FIELDS.split(/\s+/)), awkwardText);

/** Any JSON, leaning to what trips code up. `String()` throws on an object whose `toString` is no function. */
export const anyJson = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, true, false, 0, -1, 0.5, 1e21, -1e308, 2 ** 53, "", [], {}, [null], [[]]),
    fc.constantFrom({ toString: null }, [{ toString: null }]),
    fc.constantFrom(...INHERITED, ...WORDS.split(/\s+/)),
    awkwardText,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.array(fc.tuple(anyKey, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
  ),
})).value;

/** One change to a JSON value. `place` counts through its members, at any depth. */
export const anyEdit = fc.record({
  place: fc.noBias(fc.nat(9999)),
  action: fc.constantFrom("replace", "replace", "replace", "add", "remove", "rename"),
  key: anyKey,
  value: anyJson,
});

export function edited(original, edits) {
  const root = structuredClone(original);
  for (const { place, action, key, value } of edits) {
    const members = membersOf(root);
    if (members.length === 0) break;
    const [holder, name] = members[place % members.length];
    const old = holder[name];
    if (Array.isArray(holder)) {
      const items = { replace: [value], add: [old, value], remove: [], rename: [old, old] }[action];
      holder.splice(Number(name), 1, ...structuredClone(items));
      continue;
    }
    if (action === "remove" || action === "rename") delete holder[name];
    if (action !== "remove")
      put(holder, action === "replace" ? name : key, action === "rename" ? old : structuredClone(value));
  }
  return root;
}

/** Each object or list in a value with each of its keys. */
export function membersOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...membersOf(value[key])]);
}

/** Assigning to `__proto__` would make no key. */
function put(holder, key, value) {
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });

export function chunksOf(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length;) chunks.push(bytes.subarray(at, (at += sizes[chunks.length % sizes.length])));
  return chunks;
}
