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
