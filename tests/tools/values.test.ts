import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { randomArguments } from "../../harness/tools/arbitrary.js";
import { boundariesOf } from "../../harness/tools/boundaries.js";
import { idsFor, idsIn, Renaming } from "../../harness/tools/ids.js";
import { invalidCallsOf } from "../../harness/tools/invalid.js";
import { fewest, least } from "../../harness/tools/shrink.js";
import { inputsOf } from "./inputs.js";

const text = { type: "string" };
const edges = (schema, rest = {}) =>
  boundariesOf(inputsOf({ value: schema }, rest)).map((call) => call.arguments.value);
const everyCall = (inputs) => [
  ...boundariesOf(inputs).map((call) => call.arguments),
  ...randomArguments(inputs, 1, 40),
];

describe("boundaries", () => {
  test.each([
    ["each enum value", { enum: ["a", "b", "c"] }, ["b", "c"]],
    ["null where it is allowed", { anyOf: [text, { type: "null" }] }, [null]],
    ["awkward texts", text, ["", "a::b", "😀𝒳", "x".repeat(300), "example ".repeat(1500)]],
    ["the lengths of a text", { ...text, minLength: 9, maxLength: 12 }, ["x".repeat(9), "x".repeat(12)]],
    ["zero and the bounds", { type: "integer", exclusiveMinimum: -5, maximum: 50 }, [0, -4, 50]],
    ["very large numbers", { type: "integer" }, [2 ** 31, 1e15]],
    ["lists", { type: "array", minItems: 0, items: { enum: [1, 2] } }, [[1, 1], [2]]],
    ["nested properties", { type: "object", properties: { on: { type: "boolean" } } }, [{ on: true }, { on: false }]],
  ])("hold %s", (_, schema, wanted) => {
    expect(edges(schema)).toEqual(expect.arrayContaining(wanted));
  });

  test("start from the user's arguments, and leave out an optional one", () => {
    const base = { city: "Oslo", tags: ["a"] };
    const inputs = inputsOf({ city: text, tags: { type: "array" } }, { base, required: ["city"] });
    expect(everyCall(inputs)).toEqual(expect.arrayContaining([{ city: "Oslo" }, { city: "Oslo", tags: [] }]));
  });

  test("keep to a format, which the validator does not check", () => {
    for (const date of edges({ ...text, format: "date" })) expect(date).toMatch(/^\d{4}-\d\d-\d\d$/);
    expect(Math.max(...edges({ type: "integer", format: "uint8" }))).toBe(255);
  });
});

test.each([
  ["a pattern", { ...text, pattern: "^[A-Z]{3}-\\d+$" }],
  ["a lookahead", { ...text, pattern: "^(?!x)" }],
  ["multiples", { type: "number", multipleOf: 0.5, minimum: 2000 }],
  ["unique items", { type: "array", items: { type: "integer" }, uniqueItems: true, minItems: 2 }],
  ["a tuple", { type: "array", prefixItems: [text, { type: "boolean" }], items: false }],
  ["overlapping branches", { oneOf: [{ type: "integer" }, { type: "number", minimum: 3 }] }],
  ["a negation", { type: "integer", not: { minimum: 5 } }],
  ["a condition", { type: "integer", if: { minimum: 0 }, else: { multipleOf: 2 } }],
  ["recursion", { type: "object", properties: { name: text, children: { type: "array", items: { $ref: "#" } } } }],
])("calls for %s are valid, varied and the same for one seed", (_, value) => {
  const inputs = inputsOf({ value });
  const validate = new Ajv2020({ strict: false }).compile(inputs.schema);
  expect(everyCall(inputs).filter((args) => !validate(args))).toEqual([]);
  expect(randomArguments(inputs, 1, 10).length).toBeGreaterThan(5);
  expect(randomArguments(inputs, 1, 10)).toEqual(randomArguments(inputs, 1, 10));
  expect(randomArguments(inputs, 2, 10)).not.toEqual(randomArguments(inputs, 1, 10));
});

test("no generated call names a real host, a command or a path outside, or lifts a safeguard", () => {
  const properties = {
    baseUrl: text,
    host: text,
    link: { ...text, format: "uri" },
    command: text,
    paths: { type: "array", items: text },
    anything: { ...text, pattern: "^.+$" },
    dry_run: { type: "boolean" },
  };
  const base = { ...inputsOf(properties).base, dry_run: true };
  const calls = everyCall(inputsOf(properties, { base }));
  expect(calls.length).toBeGreaterThan(50);
  for (const { baseUrl, host, link, command, paths, anything, dry_run } of calls) {
    for (const name of [new URL(baseUrl).hostname, host, new URL(link).hostname]) expect(name).toMatch(/\.invalid$/);
    for (const made of [...paths, anything]) expect(made).not.toMatch(/^[/~-]|\.\.|[;|&$`]/);
    expect(paths).not.toContain("");
    expect([command, dry_run]).toEqual(["example", true]);
  }
});

test("invalid calls have one fault each", () => {
  const inputs = inputsOf({ size: { type: "integer", minimum: 1, maximum: 9 } }, { additionalProperties: false });
  expect(invalidCallsOf(inputs).map((call) => call.instead ?? call.arguments)).toEqual([
    { size: 1, unexpected_property: true },
    "example",
    {},
    { size: { invalid: true } },
    { size: 0 },
    { size: 10 },
  ]);
  expect(invalidCallsOf(inputsOf({ size: { type: "integer" } }, { base: { size: "big" } }))).toEqual([]);
});

describe("shrinking", () => {
  test.each([
    ["the least number", { size: 2 ** 31, name: "zzz", extra: 1 }, ({ size }) => size > 1000, { size: 1001 }],
    ["the least negative one", { size: -(2 ** 31) }, ({ size }) => size < -7, { size: -8 }],
    ["the part of a text", { name: "one a::b two" }, ({ name }) => /::/.test(name), { name: "::" }],
    ["the length of a text", { name: "x".repeat(999) }, ({ name }) => name?.length > 64, { name: "x".repeat(65) }],
    ["a whole character", { name: "a😀b" }, ({ name }) => /😀/u.test(name), { name: "😀" }],
    ["the item of a list", { list: [1, 2, -30, 4] }, ({ list }) => list?.some((n) => n < 0), { list: [-1] }],
    ["the plain value, where any will do", { name: "zzz" }, ({ name }) => name !== undefined, { name: "example" }],
  ])("finds %s", async (_, args, shows, wanted) => {
    expect(await least(args, { name: "example" }, async (tried) => Boolean(shows(tried)))).toEqual(wanted);
  });

  test("finds the fewest steps", async () => {
    const steps = Array.from({ length: 200 }, (_, index) => index);
    expect(await fewest(steps, async (kept) => kept.includes(17) && kept.includes(150))).toEqual([17, 150]);
  });
});

describe("ids", () => {
  const asText = (value) => ({ content: [{ type: "text", text: value }] });
  const taken = (name, schema, result) => idsFor({ name }, inputsOf({ noteId: schema }), idsIn(result, {}));

  test.each([
    [{ structuredContent: { note: { id: "n1" } } }, text, "n1"],
    [asText('{"id":7}'), text, "7"],
    [asText('{"notes":[{"note_id":7}]}'), { type: "integer" }, 7],
    [asText("Saved with id: n-7."), text, "n-7"],
    [asText('{"id":"/etc/hosts"}'), text, undefined],
    [asText('{"id":"n1"}'), { type: "integer" }, undefined],
  ])("of %j", (result, schema, id) => {
    expect(taken("get_note", schema, result).noteId).toBe(id);
  });

  test("of what was listed never reach a tool that removes", () => {
    expect(taken("delete_note", text, asText('[{"id":"n1"}]'))).toEqual({});
    expect(taken("delete_note", text, asText('{"id":"n1"}'))).toEqual({ noteId: "n1" });
  });

  test("give way to their successors in a replay", () => {
    const renaming = new Renaming();
    renaming.note(idsIn(asText('{"id":7}'), {}), idsIn(asText('{"id":1}'), {}));
    expect([7, "7", [7], 8].map((id) => renaming.apply(id))).toEqual([1, "1", [1], 8]);
  });
});
