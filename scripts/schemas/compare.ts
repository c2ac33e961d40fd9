import { isDeepStrictEqual } from "node:util";
import { canonical, isObject } from "../../schemas/json.js";
import { dereference, mapSubschemas, membersOf, without, type Definitions, type JsonSchema } from "./json-schema.js";

/** One spelling for each meaning: no descriptions, no order, no keywords that allow everything, no nested unions. */
export function canonicalDefinition(name: string, definitions: Definitions): JsonSchema {
  function oneSpelling(schema: JsonSchema): JsonSchema {
    const flat = schema.anyOf ? { ...schema, anyOf: membersOf(schema, definitions) } : schema;
    const keywords = Object.entries(mapSubschemas(without(flat, "description"), oneSpelling))
      .filter(([keyword, value]) => !allowsEverything(keyword, value))
      .map(([keyword, value]) => [keyword, Array.isArray(value) ? value.toSorted(byContent) : value] as const);
    return Object.fromEntries(keywords);
  }
  // A definition that merely renames another is compared by what it stands for.
  return oneSpelling(dereference({ $ref: name }, definitions));
}

function allowsEverything(keyword: string, value: unknown): boolean {
  return ["properties", "additionalProperties"].includes(keyword) && isDeepStrictEqual(value, {});
}

function byContent(a: unknown, b: unknown): number {
  return canonical(a).localeCompare(canonical(b));
}

/** One line for each place where two values differ. */
export function differences(ours: unknown, official: unknown, path: string): string[] {
  if (isDeepStrictEqual(ours, official)) return [];
  if (!isObject(ours) || !isObject(official)) {
    const show = (value: unknown) => (value === undefined ? "nothing" : JSON.stringify(value));
    return [`${path}: the model has ${show(ours)}, the official schema has ${show(official)}`];
  }
  const keys = new Set([...Object.keys(ours), ...Object.keys(official)]);
  return [...keys].flatMap((key) => differences(ours[key], official[key], `${path}/${key}`));
}
