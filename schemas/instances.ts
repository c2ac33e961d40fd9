import { runInNewContext } from "node:vm";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { dialectOf, type Dialect } from "./dialects.js";
import type { Violation } from "./protocol.js";

/** Gives the first violation, or none. Undefined means that it could not be decided. */
export type InstanceCheck = (value: unknown) => Violation[] | undefined;

/** A `pattern` or a web of `$ref`s can take for ever, and only the engine can interrupt a regular expression. */
const BUDGET_MS = 1000;

const COMPILERS = {
  "draft-06": Ajv,
  "draft-07": Ajv,
  "2019-09": Ajv2019,
  "2020-12": Ajv2020,
  "draft-04": undefined,
} as const;

const OPTIONS: Options = {
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  inlineRefs: false,
  ownProperties: true,
  // Binary fractions make 0.3 no exact multiple of 0.1.
  multipleOfPrecision: 6,
  code: { optimize: false },
};

/**
 * A check of values against a schema that a server published. Nothing is fetched, formats only annotate, and a schema
 * that cannot be compiled or is too slow decides nothing. Import it lazily: it brings Ajv's compiler.
 */
export function instanceCheck(schema: Record<string, unknown>, defaultDialect: Dialect = "2020-12"): InstanceCheck {
  const { $schema, $async: _async, ...rest } = schema;
  const dialect = typeof $schema === "string" ? dialectOf($schema) : defaultDialect;
  // Ajv overlooks a property of this name, and would then refuse it as an additional one.
  const readable = dialect && !JSON.stringify(schema).includes('"__proto__":');
  const Compiler = readable ? COMPILERS[dialect] : undefined;
  // Many patterns in the wild compile only without the `u` flag.
  const compile = (unicodeRegExp: boolean): ValidateFunction | undefined =>
    Compiler && withinBudget(() => new Compiler({ ...OPTIONS, unicodeRegExp }).removeKeyword("id").compile(rest));
  let validate = compile(true) ?? compile(false);
  return (value) => {
    const current = validate;
    const valid = current && withinBudget(() => current(value));
    if (valid === undefined) return (validate = undefined);
    // Of a failed `anyOf`, the last error speaks for the whole and the others for one branch each.
    return (current?.errors ?? []).slice(-1).map((error) => violationOf(error, value));
  };
}

function withinBudget<T>(work: () => T): T | undefined {
  let result: T | undefined;
  try {
    runInNewContext("work()", { work: () => (result = work()) }, { timeout: BUDGET_MS });
  } catch {
    return undefined;
  }
  return result;
}

function violationOf(
  { instancePath, keyword, params, message = "is not valid" }: ErrorObject,
  root: unknown,
): Violation {
  const path: (string | number)[] = [];
  let at = root;
  for (const escaped of instancePath.split("/").slice(1)) {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(Array.isArray(at) ? Number(key) : key);
    at = Reflect.get(Object(at) as object, key);
  }
  if (keyword === "required") return { path: [...path, String(params.missingProperty)], message: "is missing" };
  if (keyword === "additionalProperties")
    return { path: [...path, String(params.additionalProperty)], message: "is not allowed" };
  return { path, message };
}
