import { isObject, objectOr, type JsonObject } from "../../harness/api.js";
import type { Path } from "../../schemas/violations.js";

/** Keywords of any dialect whose value is a schema or a list of schemas. */
const HOLDS_SCHEMAS = new Set([
  "additionalItems",
  "additionalProperties",
  "allOf",
  "anyOf",
  "contains",
  "contentSchema",
  "else",
  "if",
  "items",
  "not",
  "oneOf",
  "prefixItems",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);

/** Keywords whose value maps names of the author's choice to schemas. */
const NAMES_SCHEMAS = new Set([
  "$defs",
  "definitions",
  "dependencies",
  "dependentSchemas",
  "patternProperties",
  "properties",
]);

export interface Subschema {
  readonly schema: JsonObject;
  readonly path: Path;
  readonly parent: Subschema | undefined;
}

/**
 * A schema and every object schema in it, parents first, each with its path behind `rootPath`. It follows no `$ref`,
 * and never takes data (`default`, `examples`, `const`) or a map of properties for a schema.
 */
export function subschemasOf(root: JsonObject, rootPath: Path = []): Subschema[] {
  const found: Subschema[] = [{ schema: root, path: rootPath, parent: undefined }];
  // The loop also visits what it appends.
  for (const parent of found) {
    const add = (schema: unknown, ...steps: Path): void => {
      if (isObject(schema)) found.push({ schema, path: [...parent.path, ...steps], parent });
    };
    for (const [keyword, value] of Object.entries(parent.schema)) {
      if (NAMES_SCHEMAS.has(keyword)) {
        for (const [name, schema] of Object.entries(objectOr(value))) add(schema, keyword, name);
      } else if (HOLDS_SCHEMAS.has(keyword)) {
        if (Array.isArray(value)) value.forEach((schema, index) => add(schema, keyword, index));
        else add(value, keyword);
      }
    }
  }
  return found;
}
