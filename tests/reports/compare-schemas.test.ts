import { describe, expect, it } from "vitest";
import { schemaChanges } from "../../reports/compare/schema/changes.js";

const STRING = { type: "string" };
const holding = (x, rest = {}) => ({ type: "object", properties: { x }, ...rest });
const kinds = (role, before, after) => [...new Set(schemaChanges(role, before, after).map(({ kind }) => kind))];
const tree = (ref, leaf) => ({
  type: "object",
  properties: { leaf, children: { type: "array", items: { $ref: ref } } },
});
const variant = (kind, value) => ({ type: "object", properties: { kind: { const: kind }, value }, required: ["kind"] });

const NARROWINGS = [
  ["newly required", holding(STRING), holding(STRING, { required: ["x"] })],
  ["a narrower type", holding({ type: "number" }), holding({ type: "integer" })],
  ["no more null", holding({ anyOf: [STRING, { type: "null" }] }), holding(STRING)],
  ["a shorter enum", holding({ enum: ["a", "b"] }), holding({ enum: ["a"] })],
  ["a new enum", holding(STRING), holding({ ...STRING, enum: ["a"] })],
  ["an exclusive bound", holding({ type: "number", maximum: 5 }), holding({ type: "number", exclusiveMaximum: 5 })],
  ["a new pattern", holding(STRING), holding({ ...STRING, pattern: "^a" })],
  [
    "deep in a list",
    holding({ type: "array", items: holding(STRING) }),
    holding({ type: "array", items: holding({ ...STRING, maxLength: 3 }) }),
  ],
  ["in a recursive schema", tree("#", STRING), tree("#", { ...STRING, minLength: 2 })],
  [
    "in one variant",
    holding({ oneOf: [variant("a", STRING), variant("b", { type: "number" })] }),
    holding({ oneOf: [variant("b", { type: "integer" }), variant("a", STRING)] }),
  ],
];

describe("a narrowing", () => {
  it.each(NARROWINGS)("breaks an input with an example, and is safe in an output: %s", (_name, wide, narrow) => {
    expect(schemaChanges("inputSchema", wide, narrow)).toMatchObject([
      { kind: "breaking", example: expect.any(Object) },
    ]);
    expect(kinds("inputSchema", narrow, wide)).toEqual(["safe"]);
    expect(kinds("outputSchema", wide, narrow)).toEqual(["safe"]);
    expect(kinds("outputSchema", narrow, wide)).toEqual(["breaking"]);
  });

  it.each([
    [
      "a tighter pattern",
      holding({ ...STRING, pattern: "^[a-z]+$" }),
      holding({ ...STRING, pattern: "^[a-z]{3}$" }),
      "breaking",
    ],
    ["a closed object", holding(STRING), holding(STRING, { additionalProperties: false }), "breaking"],
    ["a removed property", holding(STRING), { type: "object" }, "breaking"],
    ["an optional property", { type: "object" }, holding(STRING), "safe"],
    [
      "a pattern that may be the same",
      holding({ ...STRING, pattern: "^a+$" }),
      holding({ ...STRING, pattern: "^aa*$" }),
      "review",
    ],
    ["a format", holding(STRING), holding({ ...STRING, format: "email" }), "review"],
    ["a condition", holding(STRING), holding({ ...STRING, not: { const: "rare" } }), "review"],
    ["a description", holding(STRING), holding({ ...STRING, description: "New" }), "review"],
    ["a remote reference", holding(STRING), holding({ $ref: "https://example.com/s.json" }), "review"],
  ])("is classed: %s", (_name, before, after, kind) => {
    expect(kinds("inputSchema", before, after)).toEqual([kind]);
  });
});

it.each([
  ["order", { type: "object", required: ["a", "b"] }, { required: ["b", "a"], type: "object" }],
  [
    "a $ref",
    holding({ ...STRING, description: "d" }),
    holding({ $ref: "#/$defs/s", description: "d" }, { $defs: { s: STRING } }),
  ],
  [
    "a recursive $ref",
    tree("#", STRING),
    { $ref: "#/definitions/t", definitions: { t: tree("#/definitions/t", STRING) } },
  ],
  ["null", holding({ type: ["string", "null"] }), holding({ anyOf: [{ type: "null" }, STRING] })],
  ["const", holding({ enum: ["a", "b"] }), holding({ oneOf: [{ const: "b" }, { const: "a" }] })],
  ["the dialect", holding(STRING, { $schema: "http://json-schema.org/draft-07/schema#" }), holding(STRING)],
  ["a tuple", holding({ type: "array", items: [STRING] }), holding({ type: "array", prefixItems: [STRING] })],
])("spelling is no change: %s", (_name, before, after) => {
  for (const role of ["inputSchema", "outputSchema"] as const) {
    expect([schemaChanges(role, before, after), schemaChanges(role, after, before)]).toEqual([[], []]);
  }
});

it("gives up on references that double at every level", () => {
  const doubling = (leaf) => {
    const level = (index) => ({
      type: "object",
      properties: { l: { $ref: `#/$defs/${index + 1}` }, r: { $ref: `#/$defs/${index + 1}` } },
    });
    return {
      $ref: "#/$defs/0",
      $defs: { ...Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index, level(index)])), 60: leaf },
    };
  };
  expect(kinds("inputSchema", doubling(STRING), doubling({ type: "number" }))).toEqual(["review"]);
});

describe.each([{ $ref: "#/$defs/gone" }, { $ref: "https://example.com/s.json" }, { $dynamicRef: "#gone" }])(
  "a reference that cannot be followed, %j,",
  (lost) => {
    const beside = (x, y) => ({ type: "object", properties: { x, y }, required: ["x", "y"] });
    const places = (role, before, after) =>
      schemaChanges(role, before, after)
        .map(({ kind, path }) => `${kind} ${path.replace(role, "")}`)
        .sort();

    it.each([
      ["both sides", lost, lost],
      ["the old side", lost, STRING],
      ["the new side", STRING, lost],
    ])("leaves only its own place to review, on %s", (_name, was, is) => {
      for (const role of ["inputSchema", "outputSchema"] as const) {
        expect(places(role, beside(STRING, was), beside(STRING, is))).not.toContain("breaking .y");
        expect(places(role, beside(STRING, was), beside({ type: "number" }, is))).toEqual(["breaking .x", "review .y"]);
      }
    });

    it("hides no break among the properties beside it", () => {
      const before = holding(STRING, { allOf: [lost] });
      expect(places("inputSchema", before, { ...before, required: ["x"] })).toEqual(["breaking .x", "review "]);
    });

    it("may hold what seems removed", () => {
      expect(places("inputSchema", holding(holding(STRING)), holding(lost))).toEqual(["review .x"]);
    });
  },
);

it("finds the example that decides a change beside a dangling reference, and blames none on the reference", () => {
  const schema = (pattern, y) => ({ type: "object", properties: { x: { ...STRING, pattern }, y }, required: ["y"] });
  const lost = { $ref: "#/$defs/gone" };
  expect(schemaChanges("inputSchema", schema("^[a-z]+$", lost), schema("^[a-z]{3}$", lost))).toContainEqual(
    expect.objectContaining({ kind: "breaking", path: "inputSchema.x", example: expect.any(Object) }),
  );
  expect(kinds("inputSchema", schema("^a+$", lost), schema("^aa*$", { type: "integer" }))).toEqual(["review"]);
});

it.each([
  ["minItems", (inner) => ({ type: "array", minItems: 900, items: inner })],
  ["minProperties", (inner) => ({ type: "object", minProperties: 900, additionalProperties: inner })],
  ["minLength", (inner) => ({ type: "array", minItems: 90, items: { allOf: [inner, { minLength: 9000 }] } })],
])("gives no example that nested %s would make huge", (_name, wrap) => {
  const before = holding(wrap(wrap(STRING)), { required: ["x"] });
  const changes = schemaChanges("inputSchema", before, { ...before, required: ["x", "y"] });
  expect(changes).toMatchObject([{ kind: "breaking", path: "inputSchema.y" }]);
  expect(changes[0]).not.toHaveProperty("example");
});
