import { mapValues } from "../../schemas/json.js";

/** The part of JSON Schema that the model and the meta-schemas use. */
export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  allOf?: JsonSchema[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  [keyword: string]: unknown;
}

export type Definitions = Record<string, JsonSchema>;

/** A copy of the schema with each direct subschema replaced. */
export function mapSubschemas(schema: JsonSchema, map: (subschema: JsonSchema) => JsonSchema): JsonSchema {
  const { properties, additionalProperties, items, anyOf, allOf } = schema;
  return {
    ...schema,
    ...(properties && { properties: mapValues(properties, (property) => map(property)) }),
    ...(additionalProperties && { additionalProperties: map(additionalProperties) }),
    ...(items && { items: map(items) }),
    ...(anyOf && { anyOf: anyOf.map((member) => map(member)) }),
    ...(allOf && { allOf: allOf.map((part) => map(part)) }),
  };
}

export function without(schema: JsonSchema, ...keywords: string[]): JsonSchema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}

export function nameIn(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

export function dereference(schema: JsonSchema, definitions: Definitions): JsonSchema {
  if (schema.$ref === undefined) return schema;
  const target = definitions[nameIn(schema.$ref)];
  if (!target) throw new Error(`${schema.$ref} is not defined`);
  return dereference(target, definitions);
}

/** The members of a union, with those of nested unions in their place. Anything else is its own only member. */
export function membersOf(schema: JsonSchema, definitions: Definitions): JsonSchema[] {
  return dereference(schema, definitions).anyOf?.flatMap((member) => membersOf(member, definitions)) ?? [schema];
}

export function allowedValues(schema: JsonSchema | undefined): unknown[] | undefined {
  return schema?.const === undefined ? schema?.enum : [schema.const];
}
