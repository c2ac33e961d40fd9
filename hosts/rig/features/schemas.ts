import type { JsonObject } from "../../../schemas/json.js";
import { KEYWORD_VALUES } from "../../keywords.js";
import { PLAIN_SCHEMA, type Feature } from "./feature.js";

const STRING = { type: "string" };
const NUMBER = { type: "number" };
const STRINGS = { type: "array", items: STRING };
const PAIR = { type: "object", properties: { a: STRING, b: STRING } };

const objectOf = (properties: JsonObject, rest: JsonObject = {}): JsonObject => ({
  type: "object",
  properties,
  ...rest,
});

function root(id: string, inputSchema: JsonObject, valid?: JsonObject, invalid?: JsonObject): Feature {
  return { id, tool: { inputSchema }, valid, invalid };
}

/** The schema of the one parameter, with a value that it allows and one that it forbids. */
function parameter(id: string, p: unknown, valid?: unknown, invalid?: unknown, rest?: JsonObject): Feature {
  const args = (value: unknown) => (value === undefined ? undefined : { p: value });
  return root(id, objectOf({ p }, rest), args(valid), args(invalid));
}

function keyword(name: string, value: unknown, beside: JsonObject, valid: unknown, invalid: unknown): Feature {
  return parameter(`keyword ${name}`, { ...beside, [name]: value }, valid, invalid);
}

function annotation(name: string, value: unknown): Feature {
  return { ...parameter(`keyword ${name}`, { ...STRING, [name]: value }), annotation: name };
}

function output(id: string, outputSchema: JsonObject): Feature {
  return { id: `output ${id}`, tool: { outputSchema } };
}

const BRANCHES = [objectOf({ a: STRING }, { required: ["a"] }), objectOf({ b: STRING }, { required: ["b"] })];
const REQUIREMENTS = [{ required: ["a"] }, { required: ["b"] }];
/** A host may check a schema of the default dialect as a whole, which would hide what it does about one keyword. */
const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };

const WRONG_KEYWORDS = Object.entries(KEYWORD_VALUES).flatMap(([name, { wrong }]) =>
  Object.entries({ null: null, mistyped: wrong }).flatMap(([fault, value]) => {
    const schema = objectOf({ p: { type: "object", [name]: value } }, DRAFT_07);
    return [root(`${name} ${fault}`, schema), output(`${name} ${fault}`, schema)];
  }),
);

export const SCHEMA_FEATURES: readonly Feature[] = [
  keyword("minimum", 2, NUMBER, 2, 1),
  keyword("maximum", 2, NUMBER, 2, 3),
  keyword("exclusiveMinimum", 2, NUMBER, 3, 2),
  keyword("exclusiveMaximum", 2, NUMBER, 1, 2),
  keyword("multipleOf", 2, NUMBER, 4, 3),
  keyword("minLength", 2, STRING, "ab", "a"),
  keyword("maxLength", 2, STRING, "ab", "abc"),
  keyword("pattern", "^a", STRING, "ab", "b"),
  keyword("enum", ["a", "b"], STRING, "a", "c"),
  keyword("const", "a", STRING, "a", "c"),
  keyword("not", { enum: ["a"] }, STRING, "b", "a"),
  keyword("minItems", 2, STRINGS, ["a", "b"], ["a"]),
  keyword("maxItems", 1, STRINGS, ["a"], ["a", "b"]),
  keyword("uniqueItems", true, STRINGS, ["a", "b"], ["a", "a"]),
  keyword("contains", { enum: ["a"] }, STRINGS, ["a"], ["b"]),
  keyword("prefixItems", [STRING, NUMBER], { type: "array" }, ["a", 1], ["a", "b"]),
  keyword("required", ["a"], PAIR, { a: "a" }, {}),
  keyword("minProperties", 1, PAIR, { a: "a" }, {}),
  keyword("maxProperties", 1, PAIR, { a: "a" }, { a: "a", b: "b" }),
  keyword("dependentRequired", { a: ["b"] }, PAIR, { b: "b" }, { a: "a" }),
  keyword("if", { required: ["a"] }, { ...PAIR, else: { required: ["b"] } }, { a: "a" }, {}),
  keyword("additionalProperties", NUMBER, { type: "object" }, { a: 1 }, { a: "a" }),
  keyword("patternProperties", { "^a": NUMBER }, { type: "object" }, { a: 1 }, { a: "a" }),
  keyword("propertyNames", { enum: ["a"] }, { type: "object" }, { a: 1 }, { b: 1 }),
  keyword("anyOf", [STRING, NUMBER], {}, 1, true),
  keyword("oneOf", [STRING, NUMBER], {}, 1, true),
  keyword("allOf", BRANCHES, {}, { a: "a", b: "b" }, { a: "a" }),
  annotation("format", "email"),
  annotation("default", "a"),
  annotation("examples", ["a"]),
  annotation("deprecated", true),

  parameter("type list", { type: ["string", "null"] }, null, 1),
  parameter("array without items", { type: "array" }, [1]),
  parameter("items list", { type: "array", items: [STRING, NUMBER] }, ["a", 1], ["a", "b"], DRAFT_07),
  parameter("untyped parameter", { description: "Anything" }, { a: 1 }),
  parameter("boolean parameter", true, 1),
  parameter("nested boolean property", objectOf({ a: true }), { a: 1 }),
  parameter("parameter is no schema", "string", undefined, undefined, DRAFT_07),
  parameter("invalid as 2020-12", { ...STRING, minLength: -1 }),
  parameter("ref", { $ref: "#/$defs/a" }, 1, "a", { $defs: { a: NUMBER } }),
  root("ref to a property", objectOf({ a: NUMBER, p: { $ref: "#/properties/a" } }), { p: 1 }, { p: "a" }),
  parameter("recursive ref", { $ref: "#/$defs/a" }, { a: { a: {} } }, 1, {
    $defs: { a: objectOf({ a: { $ref: "#/$defs/a" } }) },
  }),
  parameter("dangling ref", { $ref: "#/$defs/a" }),
  root("root ref", { type: "object", $ref: "#/$defs/a", $defs: { a: BRANCHES[0] } }, { a: "a" }, {}),
  root("no properties", { type: "object" }, {}),
  root("open root", { ...PLAIN_SCHEMA, additionalProperties: true }, { other: 1 }),
  ...["anyOf", "oneOf", "allOf"].flatMap((name) => {
    const valid = name === "allOf" ? { a: "a", b: "b" } : { a: "a" };
    return [
      root(`root ${name} with parameters`, { type: "object", [name]: BRANCHES }, valid, {}),
      root(`root ${name}`, { ...PAIR, [name]: REQUIREMENTS }, valid, {}),
    ];
  }),
  root("draft-07", { ...PLAIN_SCHEMA, ...DRAFT_07 }),
  root("parameter name", objectOf({ "ids[]": STRING }), { "ids[]": "a" }, { "ids[]": 1 }),
  root("long parameter name", objectOf({ ["p".repeat(65)]: STRING })),
  parameter("nested property name", objectOf({ "ids[]": STRING }), { "ids[]": "a" }, { "ids[]": 1 }),
  {
    ...parameter("bad x-mcp-header", { ...STRING, "x-mcp-header": "not a name" }),
    era: "modern",
    transport: "streamable-http",
  },

  output("draft-07", { ...PLAIN_SCHEMA, ...DRAFT_07 }),
  output("of no object", STRINGS),
  output("boolean parameter", objectOf({ p: true })),
  output("parameter is no schema", objectOf({ p: "string" })),
  // Only the Unicode flag refuses this one.
  output("broken pattern", objectOf({ p: { ...STRING, pattern: "^\\_" } })),
  output("dangling ref", objectOf({ p: { $ref: "#/$defs/a" } })),

  output("items list", objectOf({ p: { type: "array", items: [STRING] } }, DRAFT_07)),
  ...WRONG_KEYWORDS,

  { id: "input of no object", tool: { inputSchema: STRINGS } },
  { id: "empty name", tool: { name: "" } },
  { id: "task required", tool: { execution: { taskSupport: "required" } } },
  { id: "for the app only", tool: { _meta: { ui: { visibility: ["app"] } } } },
];
