import { runInNewContext } from "node:vm";
import type { ErrorObject } from "ajv";
import { dialectOf, type Dialect } from "./dialects.js";
import { pathOf } from "./json.js";
import type { Violation } from "./protocol.js";
import { compileStrictly } from "./strict-ajv.js";

/** Gives the first violation, or none. Undefined means that it could not be decided. */
export type InstanceCheck = (value: unknown) => Violation[] | undefined;

/** A `pattern` or a web of `$ref`s can take for ever, and only the engine can interrupt a regular expression. */
const BUDGET_MS = 1000;

/**
 * A check of values against a schema that a server published. Nothing is fetched, formats only annotate, and a schema
 * that cannot be compiled or is too slow decides nothing. Import it lazily: it brings Ajv's compiler.
 */
export function instanceCheck(schema: Record<string, unknown>, defaultDialect: Dialect = "2020-12"): InstanceCheck {
  const { $schema } = schema;
  const dialect = typeof $schema === "string" ? dialectOf($schema) : defaultDialect;
  let validate = dialect && withinBudget(() => compileStrictly(schema, dialect));
  return (value) => {
    const current = validate;
    const valid = current && withinBudget(() => current(value));
    if (valid === undefined) return (validate = undefined);
    // Of a failed `anyOf`, the last error speaks for the whole and the others for one branch each.
    return (current?.errors ?? []).slice(-1).map((error) => violationOf(error, value));
  };
}

/** Always the same object, so that it becomes a context once: making one costs more than most checks. */
const sandbox = {};

function withinBudget<T>(work: () => T): T | undefined {
  let result: T | undefined;
  try {
    runInNewContext("work()", Object.assign(sandbox, { work: () => (result = work()) }), { timeout: BUDGET_MS });
  } catch {
    return undefined;
  }
  return result;
}

function violationOf(
  { instancePath, keyword, params, message = "is not valid" }: ErrorObject,
  root: unknown,
): Violation {
  const path = pathOf(instancePath, root);
  if (keyword === "required") return { path: [...path, String(params.missingProperty)], message: "is missing" };
  if (keyword === "additionalProperties")
    return { path: [...path, String(params.additionalProperty)], message: "is not allowed" };
  return { path, message };
}
