import { exampleOf } from "../../schemas/examples.js";
import { listOr, objectOr, type JsonObject } from "../../schemas/json.js";
import { inTurns, type Variation } from "./boundaries.js";
import { countOf, itemSchema, rangeOf, type Inputs } from "./inputs.js";
import { textOfLength } from "./texts.js";

const MOST = { cases: 24, length: 12_000, items: 200 } as const;
/** No library coerces an object into a scalar or a list, nor a word into an object. */
const WRONG_TYPES = [{ invalid: true }, "invalid"];
/** One of them breaks most patterns. */
const UNLIKELY_TEXTS = ["example text", "0", "x"];
const MOST_DEPTH = 3;
const NO_OBJECT = "arguments that are no object";
export const WRONG_TYPE = "a value of the wrong type";

export type InvalidCall = Variation & { readonly fault: string };

/** Calls that the schema refuses for one reason each. There are none unless the base is valid. */
export function invalidCallsOf(inputs: Inputs): InvalidCall[] {
  const { base, properties } = inputs;
  if (!inputs.isValid(base)) return [];
  const first = (fault: string, candidates: JsonObject[], varies?: string): InvalidCall[] => {
    const found = candidates.find((args) => inputs.isValid(args) === false && inputs.isSafe(args));
    return found === undefined ? [] : [{ arguments: found, fault, varies }];
  };
  const byProperty = Object.entries(properties).map(([name, part]) => {
    const { [name]: _given, ...rest } = base;
    const setTo = (values: unknown[]): JsonObject[] => values.map((value) => ({ ...base, [name]: value }));
    const label = JSON.stringify(name);
    return [
      ...first(`a call without the required ${label}`, [rest], name),
      ...first(`${WRONG_TYPE} as ${label}`, setTo(WRONG_TYPES), name),
      ...breaches(part, inputs, name).flatMap(([what, values]) => first(`${what} as ${label}`, setTo(values), name)),
    ];
  });
  return [
    ...first("a property that is not allowed", [{ ...base, unexpected_property: true }]),
    ...(inputs.isSafe("example") ? [{ arguments: {}, instead: "example", fault: NO_OBJECT }] : []),
    ...inTurns(byProperty),
  ].slice(0, MOST.cases);
}

/** For each constraint, what breaks it in words, and values that may. */
function breaches(part: unknown, inputs: Inputs, name: string, depth = 0): [string, unknown[]][] {
  return (depth > MOST_DEPTH ? [] : inputs.alternatives(part)).flatMap((schema): [string, unknown[]][] => {
    const listed = "const" in schema ? [schema.const] : listOr(schema.enum);
    if (listed.length > 0) return [["an unlisted value", [typeof listed[0] === "number" ? -12_345 : "unlisted"]]];
    const usual = exampleOf(schema, inputs.schema, name);
    const inside = (inner: unknown, key: string, wrap: (value: unknown) => unknown): [string, unknown[]][] =>
      breaches(inner, inputs, key, depth + 1).map(([what, values]) => [what, values.map(wrap)]);
    return [
      ...pastBounds(schema, inputs, name).map((value): [string, unknown[]] => ["a value out of range", [value]]),
      ["a text that misses the pattern", "pattern" in schema ? UNLIKELY_TEXTS : []],
      ["an object without its required properties", listOr(schema.required).length > 0 ? [{}] : []],
      ...(schema.type === "array" ? inside(itemSchema(schema, 0), name, (item) => [item]) : []),
      ...Object.entries(objectOr(schema.properties)).flatMap(([key, inner]) =>
        inside(inner, key, (value) => ({ ...objectOr(usual), [key]: value })),
      ),
    ];
  });
}

function pastBounds(schema: JsonObject, inputs: Inputs, name: string): unknown[] {
  const { type } = schema;
  if (type === "number" || type === "integer") {
    const { low, high } = rangeOf(schema);
    return [low - 1, high + 1].filter(Number.isFinite);
  }
  const past = (least: unknown, most: unknown, limit: number): number[] =>
    [countOf(least, 0) - 1, countOf(most, Infinity) + 1].filter((length) => length >= 0 && length <= limit);
  if (type === "string") return past(schema.minLength, schema.maxLength, MOST.length).map(textOfLength);
  if (type !== "array") return [];
  const item = exampleOf(objectOr(itemSchema(schema, 0)), inputs.schema, name);
  return past(schema.minItems, schema.maxItems, MOST.items).map((length) => Array.from({ length }, () => item));
}
