import { isObject } from "../schemas/json.js";

const isString = (value: unknown): boolean => typeof value === "string";
const isNumber = (value: unknown): boolean => typeof value === "number";
const isListOf = (fits: (item: unknown) => boolean) => (value: unknown) => Array.isArray(value) && value.every(fits);
const TYPES: unknown[] = ["string", "number", "integer", "boolean", "object", "array", "null"];

export const isSchema = (value: unknown): boolean => isObject(value) || typeof value === "boolean";

/** The keywords whose value a host may need to read, each with the test of its value and one that fails it. */
export const KEYWORD_VALUES: Record<string, { fits(value: unknown): boolean; wrong: unknown }> = {
  type: { fits: (value) => [value].flat().every((type) => TYPES.includes(type)), wrong: "int" },
  description: { fits: isString, wrong: 1 },
  enum: { fits: Array.isArray, wrong: "a" },
  required: { fits: isListOf(isString), wrong: true },
  properties: { fits: (value) => isObject(value) && Object.values(value).every(isSchema), wrong: { a: "string" } },
  additionalProperties: { fits: isSchema, wrong: "false" },
  items: { fits: (value) => [value].flat().every(isSchema), wrong: "string" },
  anyOf: { fits: isListOf(isSchema), wrong: {} },
  oneOf: { fits: isListOf(isSchema), wrong: {} },
  allOf: { fits: isListOf(isSchema), wrong: {} },
  $ref: { fits: isString, wrong: 1 },
  pattern: { fits: isString, wrong: 1 },
  minimum: { fits: isNumber, wrong: "1" },
  maximum: { fits: isNumber, wrong: "1" },
  exclusiveMinimum: { fits: isNumber, wrong: true },
  exclusiveMaximum: { fits: isNumber, wrong: true },
};
