import { exampleOf } from "../../schemas/examples.js";
import { canonical, isObject, listOr, mapValues, objectOr, type JsonObject } from "../../schemas/json.js";
import { countOf, itemSchema, rangeOf, suggestionsOf, type Inputs } from "./inputs.js";
import { AWKWARD, LONGEST_WORD, samplesFor, textOfLength } from "./texts.js";

/** The long text fits in a reproduction. A transport that gives up at 64 KB is another rule's to find. */
const MOST = { cases: 300, depth: 4, values: 200, chars: 12_000, items: 100 } as const;
const VERY_LARGE = [2 ** 31, 1e15];
const ANY_TYPE = ["example", "", 0, true, null, [], {}];

/** What a generated call sends. */
export interface Variation {
  readonly arguments: JsonObject;
  /** The one argument in which it differs from the base, if it is one. */
  readonly varies?: string | undefined;
  /** Its one fault, if it is invalid on purpose. It reads on after "for". */
  readonly fault?: string;
  /** Sent in place of the arguments. */
  readonly instead?: unknown;
}

/** Valid calls at the edges of a tool's schema, each one step from the base. Its arguments take turns. */
export function boundariesOf(inputs: Inputs): Variation[] {
  const { base, properties, schema } = inputs;
  const everything = { ...mapValues(properties, (part, name) => exampleOf(part, schema, name)), ...base };
  const branches = inputs
    .alternatives(schema)
    .map((branch) => objectOr(exampleOf({ ...branch, default: undefined, examples: [] }, schema)));
  const byProperty = Object.entries(properties).map(([varies, part]) => {
    const { [varies]: given, ...rest } = base;
    const edges = edgesOf(inputs, part, varies, given, 0).map((value) => ({ ...base, [varies]: value }));
    return [...edges, rest].map((args) => ({ arguments: args, varies }));
  });
  const seen = new Set([canonical(base)]);
  const isNew = (text: string): boolean => !seen.has(text) && Boolean(seen.add(text));
  const cases: Variation[] = [];
  for (const next of [...[everything, ...branches].map((args) => ({ arguments: args })), ...inTurns(byProperty)]) {
    if (cases.length === MOST.cases) break;
    if (isNew(canonical(next.arguments)) && inputs.allows(next.arguments)) cases.push(next);
  }
  return cases;
}

/** The first of each list, then the second of each, so that a cut leaves none out. */
export function inTurns<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const rounds = lists.reduce((most, { length }) => Math.max(most, length), 0);
  return Array.from({ length: rounds }, (_, round) => lists.flatMap((list) => list.slice(round, round + 1))).flat();
}

function edgesOf(
  inputs: Inputs,
  part: unknown,
  name: string,
  given: unknown,
  depth: number,
  above: readonly unknown[] = [],
): unknown[] {
  if (depth > MOST.depth || above.includes(part)) return [];
  const inner = (schema: unknown, key: string, value: unknown): unknown[] =>
    edgesOf(inputs, schema, key, value, depth + 1, [...above, part]);
  const edges = inputs.alternatives(part).map((schema): unknown[] => {
    if (schema.enum ?? schema.const) return suggestionsOf(schema);
    const example = exampleOf(schema, inputs.schema, name);
    if (schema.type === "array") {
      const list = Array.isArray(given) ? listOr(given) : listOr(example);
      const item = exampleOf(itemSchema(schema, 0), inputs.schema, name);
      const lengths = [2, Math.min(countOf(schema.maxItems, MOST.items), MOST.items)];
      const varied = inner(itemSchema(schema, 0), name, list[0]).map((first) => [first, ...list.slice(1)]);
      return [[], example, ...lengths.map((length) => Array.from({ length }, () => item)), ...varied];
    }
    if (schema.type !== "object") return [example, ...suggestionsOf(schema), ...scalarEdges(schema, name)];
    const object = isObject(given) ? given : objectOr(example);
    const named = Object.entries(objectOr(schema.properties));
    const fields = named.length > 0 ? named : [["example", schema.additionalProperties] as const];
    const varied = fields.map(([key, field]) =>
      inner(field, key, object[key]).map((value) => ({ ...object, [key]: value })),
    );
    return [example, {}, ...inTurns(varied)];
  });
  return inTurns(edges).slice(0, MOST.values);
}

function scalarEdges(schema: JsonObject, name: string): readonly unknown[] {
  const { type } = schema;
  if (type === "boolean") return [true, false];
  if (type === "number" || type === "integer") {
    const { low, high } = rangeOf(schema);
    const large = [...VERY_LARGE, -(2 ** 31), ...(type === "number" ? [1e20] : [])];
    const numbers = [0, low, high, -1, 2, 0.5, 100, ...large];
    return numbers.filter((number) => Number.isFinite(number) && number >= low && number <= high);
  }
  if (type !== "string") return type === undefined ? ANY_TYPE : [];
  const least = Math.min(countOf(schema.minLength, 0), MOST.chars);
  const most = Math.min(countOf(schema.maxLength, MOST.chars), MOST.chars);
  const awkward = AWKWARD.map((text) => text.padEnd(least, "x"));
  const matching = schema.pattern
    ? exampleOf({ type: "string", pattern: schema.pattern, minLength: Math.min(most, LONGEST_WORD) })
    : [];
  return [awkward, samplesFor(schema, name), [least, LONGEST_WORD, most].map(textOfLength), matching].flat();
}
