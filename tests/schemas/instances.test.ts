import { expect, test } from "vitest";
import { instanceCheck } from "../../schemas/instances.js";

test("names the path of the first violation", () => {
  const check = instanceCheck({ properties: { "a/b": { items: { required: ["id"] } } } });
  expect(check({ "a/b": [{ id: 1 }, {}] })).toEqual([{ path: ["a/b", 1, "id"], message: "is missing" }]);
  expect(check({})).toEqual([]);
});

test("honours the dialect, and takes formats for annotations", () => {
  const tuple = { $schema: "http://json-schema.org/draft-07/schema#", items: [{ type: "string", format: "uri" }] };
  expect(instanceCheck(tuple)([1])).toHaveLength(1);
  expect(instanceCheck(tuple)(["no uri"])).toEqual([]);
});

const doubling = Array.from({ length: 60 }, (_, n) => [n, { allOf: [1, 2].map(() => ({ $ref: `#/$defs/${n + 1}` })) }]);

test.each([
  ["a catastrophic pattern", { pattern: "^(a+)+$" }],
  ["a $ref to itself", { $ref: "#" }],
  ["a loop of $refs", { $ref: "#/$defs/a", $defs: { a: { $ref: "#/$defs/b" }, b: { $ref: "#/$defs/a" } } }],
  [
    "$refs that double the work",
    { $ref: "#/$defs/0", $defs: { ...Object.fromEntries(doubling), 60: { minLength: 1 } } },
  ],
  ["a huge schema", { allOf: Array.from({ length: 300_000 }, (_, n) => ({ not: { const: n } })) }],
  ["a remote $ref", { $ref: "https://example.invalid/schema" }],
  ["an unknown dialect", { $schema: "https://example.invalid/dialect", type: "number" }],
])(
  "decides nothing for %s",
  (_name, schema) => {
    expect(instanceCheck(schema)(`${"a".repeat(60)}!`)).toBeUndefined();
  },
  60_000,
);

const DRAFT_7 = { $schema: "http://json-schema.org/draft-07/schema#" };
const besideRef = {
  properties: { a: { $ref: "#/definitions/n", type: "string", maximum: 1 } },
  definitions: { n: { minimum: 0 } },
};

test.each([
  [
    "patterns that need different flags",
    { prefixItems: [{ pattern: "^\\p{L}+$" }, { pattern: "^a\\-{$" }] },
    ["é", "a-{"],
    ["p{L}"],
  ],
  ["a pattern that needs both", { pattern: "^\\p{L}\\-\\d$" }, "é-1", "p{L}-1"],
  ["keywords beside a $ref in draft-07", { ...DRAFT_7, ...besideRef }, { a: 5 }, { a: -1 }],
  ["keywords beside a $ref in 2020-12", besideRef, { a: "x" }, { a: 0 }],
  ["nullable", { type: "string", nullable: true }, "a", null],
  ["nullable without a type", { nullable: true, minimum: 1 }, 1, 0],
  [
    "properties named like Ajv's keywords",
    { properties: { nullable: false, id: { const: { nullable: true } } } },
    { id: { nullable: true } },
    { nullable: 1 },
  ],
  ["id, $async and discriminator", { items: { id: "a", $async: true, discriminator: {}, type: "string" } }, ["a"], [1]],
  ["a large multiple", { multipleOf: 0.01 }, 1234567890123.43, 0.001],
  ["a near multiple", { multipleOf: 0.1 }, 0.3, 0.30000001],
  [
    "keys that JavaScript objects have",
    { enum: [{ constructor: {}, valueOf: 1 }] },
    { valueOf: 1, constructor: {} },
    {},
  ],
  ["unique items", { items: { type: "string" }, uniqueItems: true }, ["a", "b"], ["__proto__", "__proto__"]],
  ["an inherited name", { required: ["toString"] }, { toString: 1 }, {}],
  ["lengths in characters", { maxLength: 1 }, "😀", "ab"],
  ["content keywords", { type: "string", contentEncoding: "base64", contentSchema: false }, "!", 1],
  ["dependencies, which 2020-12 lacks", { type: "object", dependencies: { a: ["b"] } }, { a: 1 }, 1],
  [
    "if, which draft-06 lacks",
    { $schema: "http://json-schema.org/draft-06/schema#", if: false, else: false, minimum: 1 },
    1,
    0,
  ],
])("follows JSON Schema on %s", (_name, schema, valid, invalid) => {
  const check = instanceCheck(schema);
  expect(check(valid)).toEqual([]);
  expect(check(invalid)).toHaveLength(1);
});

test.each([
  ["another language's anchors", { pattern: "\\Aa\\Z" }, "a"],
  ["a POSIX class", { pattern: "^[[:alpha:]]$" }, "a"],
  ["a dynamic reference", { items: { $dynamicRef: "#a" }, type: "array", $defs: { a: { $dynamicAnchor: "a" } } }, [1]],
  ["what an if has evaluated", { if: { properties: { a: true } }, unevaluatedProperties: false }, { a: 1 }],
])("accuses no value over %s", (_name, schema, value) => {
  expect(instanceCheck(schema)(value)).toBeUndefined();
});
