import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { schemaChanges } from "../../reports/compare/schema/changes.js";
import { holds } from "../fuzz/fuzzing.js";

const NAMES = ["a", "b", "c"];
const small = fc.integer({ min: 0, max: 3 });
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, 3, -1, 0.5, 4, "", "a", "ab", "B", "abc1");
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const typed = (type, fields) => some(fields).map((rest) => ({ type, ...rest }));
const TYPES = ["string", "number", "integer", "boolean", "null", "array", "object"];

const { schema, object } = fc.letrec((tie) => ({
  object: typed("object", {
    properties: fc.dictionary(fc.constantFrom(...NAMES), tie("schema"), { maxKeys: 3, noNullPrototype: true }),
    required: fc.subarray(NAMES, { maxLength: 2 }),
    additionalProperties: fc.oneof(fc.boolean(), tie("schema")),
  }),
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      fc.boolean(),
      fc.subarray(TYPES, { minLength: 1 }).map((type) => ({ type })),
      fc.uniqueArray(scalar, { minLength: 1, maxLength: 4 }).map((values) => ({ enum: values })),
      typed("string", { minLength: small, maxLength: small, pattern: fc.constantFrom("^a", "^[a-z]*$", "b") }),
      typed("integer", { minimum: small, exclusiveMaximum: small, multipleOf: fc.constantFrom(1, 2, 4) }),
      some({ exclusiveMinimum: small, maximum: small, maxLength: small, maxProperties: small, minProperties: small }),
    ),
    tie("object"),
    typed("array", {
      items: tie("schema"),
      prefixItems: fc.array(tie("schema"), { minLength: 1, maxLength: 2 }),
      minItems: small,
      maxItems: small,
      uniqueItems: fc.boolean(),
    }),
    fc
      .tuple(fc.constantFrom("anyOf", "oneOf", "allOf"), fc.array(tie("schema"), { minLength: 1, maxLength: 3 }))
      .map(([keyword, list]) => ({ [keyword]: list })),
    fc.tuple(fc.constantFrom("not", "contains"), tie("schema")).map(([keyword, inner]) => ({ [keyword]: inner })),
    tie("schema").map((inner) => ({ type: "object", patternProperties: { "^a": inner }, additionalProperties: false })),
    fc.constant({ type: "array", items: { $ref: "#" } }),
  ),
}));

/** The same schema with one piece dropped or replaced, since two unrelated schemas are hardly ever safe. */
function mutated(original, [choice, replacement]) {
  const copy = structuredClone(original);
  const slots = [];
  const visit = (node, isMap) => {
    for (const [key, value] of Object.entries(node)) {
      const holdsSchema = isMap || ["items", "not", "contains", "additionalProperties"].includes(key);
      if (node !== copy || key !== "type") slots.push({ node, key, holdsSchema });
      if (typeof value === "object" && value && !["enum", "required", "type"].includes(key)) visit(value, !holdsSchema);
    }
  };
  visit(copy, false);
  const { node, key, holdsSchema } = slots[choice % slots.length] ?? {};
  if (holdsSchema) node[key] = replacement;
  else if (typeof node?.[key] === "number") node[key] += 1;
  else if (node) delete node[key];
  return copy;
}

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: scalar, weight: 3 },
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...NAMES, "z"), tie("value"), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const ARGUMENTS = fc.sample(
  fc.dictionary(fc.constantFrom(...NAMES, "z"), value, { maxKeys: 3, noNullPrototype: true }),
  { seed: 1, numRuns: 1500 },
);

const uses = (inner, name) =>
  typeof inner === "object" &&
  inner !== null &&
  (name in inner || Object.values(inner).some((child) => uses(child, name)));

it("calls no change safe that makes the input schema refuse a value, and shows only true examples", async () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
  const seen = { safe: 0, examples: 0 };
  const property = fc.property(object, fc.tuple(fc.nat(), schema), fc.boolean(), (original, mutation, swap) => {
    const pair = [JSON.parse(JSON.stringify(original)), mutated(JSON.parse(JSON.stringify(original)), mutation)];
    const [before, after] = swap ? pair.reverse() : pair;
    const changes = schemaChanges("inputSchema", before, after);
    // Ajv compiles each on first use, and many pairs need neither.
    const [wasValid, isValid] = [before, after].map((each) => (args) => ajv.validate(each, args));
    for (const { example } of changes.filter((change) => "example" in change)) {
      seen.examples++;
      expect([wasValid(example), isValid(example)]).toEqual([true, false]);
    }
    if (changes.some(({ kind }) => kind !== "safe")) return;
    seen.safe++;
    const added = changes
      .filter(({ message }) => message === "optional property added")
      .map(({ path }) => path.split(".").at(-1));
    const lost = ARGUMENTS.find((args) => wasValid(args) && !isValid(args) && !added.some((name) => uses(args, name)));
    expect(lost).toBeUndefined();
  });
  await holds(property, 400);
  expect(seen.safe).toBeGreaterThan(80);
  expect(seen.examples).toBeGreaterThan(24);
});
