import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { Definitions } from "./json-schema.js";
import { steerDefinitions } from "./steer.js";

/** Ajv copies its whole error list for each failing reference, which is quadratic in the number of faults. */
const COPY_ERRORS = /vErrors\.concat\(/g;
const APPEND_ERRORS = "function append(list, more) { for (const error of more) list.push(error); return list; }";

/** Parts of Ajv's errors and call contexts that nothing reads. */
const UNUSED_CODE = [
  /schemaPath:"[^"]*",/g,
  /(?<=,)schema:[^{}]*?,(?=parentSchema:)/g,
  /(?<=params:\{)(?:type|allowedValues?|failingKeyword): ?[^{}]*/g,
  /, ?parentData\b[^{}]*?rootData(?:=data)?/g,
];

/** Code with no imports that exports `is<name>` for each of the names. */
export function standaloneCode(definitions: Definitions, names = Object.keys(definitions)): string {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    inlineRefs: false,
    meta: false,
    validateSchema: false,
    strict: false,
    validateFormats: false,
    code: { source: true, esm: true },
  });
  // A reference is compiled only under the container that it names, which depends on the revision.
  const steered = JSON.stringify({ definitions: steerDefinitions(definitions) }).replaceAll(
    "#/$defs/",
    "#/definitions/",
  );
  ajv.addSchema(JSON.parse(steered) as object, "root");

  const exports = Object.fromEntries(names.map((name) => [`is${name}`, `root#/definitions/${name}`]));
  const validators = standalone
    .default(ajv, exports)
    .replaceAll(COPY_ERRORS, "append(vErrors,")
    .replaceAll(new RegExp(UNUSED_CODE.map(({ source }) => source).join("|"), "g"), "");
  if (validators.includes("require(")) throw new Error("A validator needs Ajv's runtime, which is not shipped");
  return validators + APPEND_ERRORS;
}
