import { createRequire } from "node:module";
import { _, Ajv, type CodeKeywordDefinition } from "ajv";
import type ajvNames from "ajv/dist/compile/names.js";
import type ajvStandalone from "ajv/dist/standalone/index.js";
import { transform } from "esbuild";
import type { Definitions } from "./json-schema.js";
import { steerDefinitions } from "./steer.js";

// Node and vitest disagree on what the default import of these CommonJS modules is.
const require: {
  (id: "ajv/dist/compile/names.js"): typeof ajvNames;
  (id: "ajv/dist/standalone/index.js"): typeof ajvStandalone;
} = createRequire(import.meta.url);
const standalone = require("ajv/dist/standalone/index.js");
const { vErrors: errorList, errors: errorCount } = require("ajv/dist/compile/names.js").default;

/**
 * Applies its subschema with an empty list of errors, and then appends them. Ajv copies the whole list for each failing
 * reference, which in a long array would be quadratic in the number of faults.
 */
const APART: CodeKeywordDefinition = {
  keyword: "apart",
  code(context) {
    const { gen } = context;
    const earlier = gen.const("earlier", errorList);
    gen.assign(errorList, null).assign(errorCount, 0);
    context.subschema({ keyword: "apart" }, gen.name("valid"));
    gen.if(earlier, () => {
      gen.if(errorList, () => gen.forOf("error", errorList, (error) => gen.code(_`${earlier}.push(${error})`)));
      gen.assign(errorList, earlier).assign(errorCount, _`${earlier}.length`);
    });
  },
};

/** A module with no imports that exports a validator under each of the names. */
export async function standaloneModule(definitions: Definitions, names = Object.keys(definitions)): Promise<string> {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    inlineRefs: false,
    meta: false,
    validateSchema: false,
    strict: false,
    validateFormats: false,
    keywords: [APART],
    code: { source: true, esm: true },
  });
  // A reference is compiled only under the container that it names, which depends on the revision.
  const steered = JSON.stringify({ definitions: steerDefinitions(definitions) }).replaceAll(
    "#/$defs/",
    "#/definitions/",
  );
  ajv.addSchema(JSON.parse(steered) as object, "root");

  const source = standalone.default(ajv, Object.fromEntries(names.map((name) => [name, `root#/definitions/${name}`])));
  if (source.includes("require(")) throw new Error("A validator needs Ajv's runtime, which is not shipped");
  return (await transform(source, { minify: true, format: "esm" })).code;
}
