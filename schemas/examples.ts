type Schema = Record<string, unknown>;

const MOST_DEPTH = 8;

/** The smallest value that a schema seems to accept, the same on every run. */
export function exampleOf(schema: unknown, depth = 0): unknown {
  if (typeof schema !== "object" || schema === null || depth > MOST_DEPTH) return "1";
  const { type, properties, required, enum: choices, default: usual }: Schema = { ...schema };
  if (usual !== undefined) return usual;
  if (Array.isArray(choices)) return choices[0];
  if (type === "number" || type === "integer") return 1;
  if (type === "boolean") return false;
  if (type === "array") return [];
  if (type !== "object" && depth > 0) return "1";
  const declared: Schema = typeof properties === "object" ? { ...properties } : {};
  const names = Array.isArray(required) ? required.map(String) : [];
  return Object.fromEntries(names.map((name) => [name, exampleOf(declared[name], depth + 1)]));
}
