import { isObject } from "./json.js";
import { loadCompiled } from "./validators.js";
import { findViolations, type Violation } from "./violations.js";

export type Dialect = "draft-04" | "draft-06" | "draft-07" | "2019-09" | "2020-12";

const DIALECTS_BY_ADDRESS = new Map<string, Dialect>([
  ["json-schema.org/draft-04/schema", "draft-04"],
  ["json-schema.org/draft-06/schema", "draft-06"],
  ["json-schema.org/draft-07/schema", "draft-07"],
  ["json-schema.org/draft/2019-09/schema", "2019-09"],
  ["json-schema.org/draft/2020-12/schema", "2020-12"],
]);

/** The validators recurse, so objects below this depth go unchecked rather than overflow the stack. */
const MAX_DEPTH = 256;

/** The dialect that a `$schema` URI names, by http or https and with or without the trailing `#`. */
export function dialectOf(schemaUri: string): Dialect | undefined {
  const address = /^https?:\/\/([^#]*)#?$/.exec(schemaUri)?.[1];
  return address === undefined ? undefined : DIALECTS_BY_ADDRESS.get(address);
}

/** Checks a schema against its meta-schema. Formats and unknown keywords are ignored; nothing is compiled or fetched. */
export function checkAgainstDialect(dialect: Dialect, schema: unknown): Violation[] {
  const { validators } = loadCompiled(`dialect-${dialect}`);
  try {
    return findViolations(validators, ["Schema"], schema);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return findViolations(validators, ["Schema"], truncate(schema, MAX_DEPTH));
  }
}

/** Empties the objects at the given depth: `{}` is legal wherever an object is. */
function truncate(value: unknown, depth: number): unknown {
  if (Array.isArray(value)) return depth < 0 ? [] : value.map((item) => truncate(item, depth - 1));
  if (!isObject(value)) return value;
  if (depth <= 0) return {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, truncate(field, depth - 1)]));
}
