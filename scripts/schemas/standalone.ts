import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { _, Ajv, type CodeKeywordDefinition } from "ajv";
import type ajvNames from "ajv/dist/compile/names.js";
import type ajvStandalone from "ajv/dist/standalone/index.js";
import { transform } from "esbuild";
import { nameIn, type Definitions } from "./json-schema.js";
import { steerDefinitions } from "./steer.js";

// Node and vitest disagree on what the default import of these CommonJS modules is.
const require: {
  (id: "ajv/dist/compile/names.js"): typeof ajvNames;
  (id: "ajv/dist/standalone/index.js"): typeof ajvStandalone;
} = createRequire(import.meta.url);
const standalone = require("ajv/dist/standalone/index.js");
const { vErrors: errorList, errors: errorCount, instancePath } = require("ajv/dist/compile/names.js").default;

/**
 * Calls the other definition by its name, so that each can be loaded alone. Ajv's own keyword would also copy the whole
 * list of errors for each failing reference, which in a long array is quadratic in the number of faults.
 */
const REFERENCE: CodeKeywordDefinition = {
  keyword: "$ref",
  code(context) {
    const { gen, data, it } = context;
    const validate = gen.const("target", _`validatorOf(${nameIn(String(context.schema))})`);
    context.result(_`${validate}(${data}, { instancePath: ${instancePath} + ${it.errorPath} })`, undefined, () => {
      gen.code(_`${errorList} ??= []`);
      gen.forOf("error", _`${validate}.errors`, (error) => gen.assign(errorCount, _`${errorList}.push(${error})`));
    });
  },
};

/** By name, the files of a set as `schemas/validators.ts` reads them: an index, and the code of each definition. */
export async function standaloneFiles(set: string, definitions: Definitions): Promise<[string, string][]> {
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    meta: false,
    validateSchema: false,
    strict: false,
    validateFormats: false,
    code: { source: true },
  });
  ajv.removeKeyword("$ref").addKeyword(REFERENCE);

  const sources = Object.entries(steerDefinitions(definitions)).map(async ([name, schema]) => {
    const source = standalone.default(ajv, ajv.compile(schema));
    if (source.includes("require(")) throw new Error("A validator needs Ajv's runtime, which is not shipped");
    const { code } = await transform(source, { minify: true, format: "cjs" });
    return { name, code, file: `${createHash("sha256").update(code).digest("hex").slice(0, 16)}.js` };
  });
  const modules = await Promise.all(sources);
  const index = JSON.stringify(modules.map(({ name, file }) => [name, file]));
  return [...modules.map(({ file, code }): [string, string] => [file, code]), [`${set}.json`, index]];
}
