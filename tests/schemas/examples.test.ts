import { expect, test } from "vitest";
import { exampleOf } from "../../schemas/examples.js";
import { instanceCheck } from "../../schemas/instances.js";

const $defs = {
  "a/b c": { type: "integer", minimum: 7 },
  node: {
    type: "object",
    properties: { next: { anyOf: [{ $ref: "#/$defs/node" }, { type: "null" }] } },
    required: ["next"],
  },
};
const argumentsWith = (value) => ({ type: "object", properties: { value }, required: ["value"], $defs });
const patterns = [
  "^[A-Z]{3}-\\d{2,}$",
  "^(get|set)_\\w+$",
  "^v?\\d+(\\.\\d+){2}$",
  "^[^a-z]+$",
  "^\\p{Lu}é$",
  "^(a+)+$",
];

test.each([
  { const: 0 },
  { enum: ["b", "c"], default: "a" },
  { type: "string", default: null },
  { type: "integer", default: "5" },
  { $ref: "#/$defs/a~1b%20c" },
  { $ref: "#/$defs/node" },
  {
    allOf: [
      { properties: { a: { type: "integer" } }, required: ["a"] },
      { properties: { a: { minimum: 4 } }, required: ["b"] },
    ],
  },
  { oneOf: [{ type: "boolean" }, { type: "array" }] },
  { type: ["null", "integer"], exclusiveMinimum: 10, multipleOf: 5 },
  { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: "integer", exclusiveMaximum: -3 },
  { type: "string", minLength: 20 },
  { type: "string", maxLength: 2 },
  { type: "string", pattern: "^[0-9a-f]+$", minLength: 12 },
  ...patterns.map((pattern) => ({ type: "string", pattern })),
  { type: "array", items: { type: "string" }, minItems: 3, uniqueItems: true },
  { type: "array", prefixItems: [{ type: "number" }, { type: "boolean" }], minItems: 2 },
  { type: "object", properties: { a: { type: "null" } }, minProperties: 1 },
])("generates a valid value for %j", (value) => {
  const schema = argumentsWith(value);
  expect(instanceCheck(schema)(exampleOf(schema))).toEqual([]);
});

test("prefers the server's suggestions, leaves out what is optional and names no real host", () => {
  const properties = { a: { default: 5 }, b: { examples: ["Paris"] }, c: { format: "uri" }, d: { type: "string" } };
  expect(exampleOf({ type: "object", properties, required: ["a", "b", "c"] })).toEqual({
    a: 5,
    b: "Paris",
    c: "https://example.invalid/",
  });
});

test.each([
  { $ref: "#" },
  { allOf: Array.from({ length: 40 }, () => ({ $ref: "#/properties/value" })) },
  { type: "array", minItems: 1e9, items: { $ref: "#/properties/value" } },
  { type: "string", minLength: 1e9 },
  { type: "string", pattern: "((a{999}){999}){999}" },
  { type: "string", pattern: "(?=a)[(" },
  { type: 5, required: 5, properties: null, enum: {} },
])("stays small for hostile schema %#", (value) => {
  expect(JSON.stringify(exampleOf(argumentsWith(value))).length).toBeLessThan(50_000);
});
