import { describe, expect, test } from "vitest";
import { checkAgainstDialect, dialectOf, type Dialect } from "../../schemas/dialects.js";
import { formatPath } from "../../schemas/protocol.js";

const DIALECTS: Dialect[] = ["draft-04", "draft-06", "draft-07", "2019-09", "2020-12"];

function faults(dialect: Dialect, schema: unknown) {
  return checkAgainstDialect(dialect, schema).map(({ path, message }) => `${formatPath(path)} ${message}`);
}

test.each([
  ["http://json-schema.org/draft-07/schema#", "draft-07"],
  ["https://json-schema.org/draft-04/schema", "draft-04"],
  ["http://json-schema.org/draft/2020-12/schema#", "2020-12"],
  ["https://json-schema.org/schema", undefined],
  ["https://json-schema.org/draft-07/schema#/definitions", undefined],
])("the dialect of %s is %s", (uri, dialect) => {
  expect(dialectOf(uri)).toBe(dialect);
});

describe.each(DIALECTS)("%s", (dialect) => {
  test("finds a nested fault once", () => {
    const container = dialect.startsWith("draft") ? "definitions" : "$defs";
    expect(faults(dialect, { [container]: { a: { items: { anyOf: [{}, { type: "strng" }] } } } })).toEqual([
      `${container}.a.items.anyOf[1].type must be "array", "boolean", "integer", "null", "number", "object" or "string", not "strng"`,
    ]);
  });

  test.each([
    [{ required: true }, "required must be an array, not true"],
    [{ required: ["a", "b", "a"] }, 'required[2] repeats "a"'],
    [{ anyOf: [] }, "anyOf must not be empty"],
    [{ minLength: -1 }, "minLength must be an integer of at least 0, not -1"],
    [{ multipleOf: 0 }, "multipleOf must be a number above 0, not 0"],
    [{ description: null }, "description must be a string, not null (leave the field out)"],
  ])("explains %j", (schema, fault) => {
    expect(faults(dialect, schema)).toEqual([fault]);
  });

  test("accepts what only a compiler would refuse", () => {
    const property = { nullable: true, format: "odd", pattern: "\\_(", $ref: "https://example.com/a b", default: null };
    expect(faults(dialect, { id: "x", properties: { property }, additionalProperties: false })).toEqual([]);
  });

  test("survives any depth", () => {
    let schema: object = {};
    for (let depth = 0; depth < 50_000; depth++) schema = { anyOf: [schema] };
    expect(faults(dialect, { title: 1, not: schema })).toEqual(["title must be a string, not 1"]);
  });
});

test.each<[object, Dialect[]]>([
  [{ items: [{}] }, ["draft-04", "draft-06", "draft-07", "2019-09"]],
  [{ minimum: 0, exclusiveMinimum: true }, ["draft-04"]],
  [{ exclusiveMinimum: true }, []],
  [{ exclusiveMinimum: 0 }, DIALECTS.slice(1)],
  [{ properties: { a: true } }, DIALECTS.slice(1)],
  [{ enum: [], required: [] }, DIALECTS.slice(1)],
  [{ enum: [1, 1] }, DIALECTS],
  [{ $id: "#name" }, DIALECTS.slice(0, 3)],
  [{ prefixItems: {} }, DIALECTS.slice(0, -1)],
])("%j is legal in %j", (schema, legalIn) => {
  for (const dialect of DIALECTS) {
    expect(faults(dialect, schema).length === 0, dialect).toBe(legalIn.includes(dialect));
  }
});
