import { compile } from "json-schema-to-typescript";
import { mapValues } from "../../schemas/json.js";
import { METHODS, type Method, type Sender } from "../../schemas/methods.js";
import { EXTENSION_MODELS } from "../../schemas/model/extensions/index.js";
import { REVISIONS, revisionsIn, type Revision } from "../../schemas/revisions.js";
import { schemaDocument } from "./project.js";
import { extensionDefinitions } from "./protocol-definitions.js";

const STYLE = { printWidth: 120, bracketSpacing: true };

function typesFor(revision: Revision): Promise<string> {
  // Unreferenced definitions are visited only beneath a root that has a type.
  const root: object = { ...schemaDocument(revision), type: "object" };
  return compile(root, "Definitions", {
    bannerComment: `// MCP ${revision}. Generated from schemas/model by \`npm run generate\`; do not edit.`,
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
    style: STYLE,
  }).then(withoutOriginComments);
}

/** The generator heads each type with a comment that only repeats its name. */
function withoutOriginComments(source: string): string {
  return source.replaceAll(/^\/\*\*\n \* This interface was referenced by[^]*?\*\/\n/gm, "");
}

const alias = (revision: Revision): string => `V${revision.replaceAll("-", "")}`;

/** A rule runs under several revisions, so it sees what their types have in common. */
function typesByMethod(sender: Sender, typeOf: (method: Method) => string | false | undefined): string[] {
  return Object.entries<Method>(METHODS).flatMap(([name, method]) => {
    const [span, type] = [method[sender], typeOf(method)];
    const types = span && type ? revisionsIn(span).map((revision) => `${alias(revision)}.${type}`) : [];
    return types.length > 0 ? `  "${name}": ${types.join(" | ")};` : [];
  });
}

function extensionTypes(): Promise<string> {
  const closed = (properties: object): object => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const root = closed(mapValues(EXTENSION_MODELS, (model) => closed(extensionDefinitions(model))));
  return compile(root, "ExtensionTypes", { bannerComment: "", style: STYLE });
}

async function resultTypes(): Promise<string> {
  return [
    "// Generated from schemas/model by `npm run generate`; do not edit.",
    ...REVISIONS.map((revision) => `import type * as ${alias(revision)} from "./${revision}/types.js";`),
    "",
    "/** The result of each request that a client may send, unless it is empty. */",
    "export interface Results {",
    ...typesByMethod("client", ({ result }) => result !== "EmptyResult" && result),
    "}\n",
    "/** The params of each request and notification that a server may send. */",
    "export interface Params {",
    ...typesByMethod("server", ({ call }) => `${call}["params"]`),
    "}\n",
    await extensionTypes(),
  ].join("\n");
}

/** Each revision's JSON Schema and TypeScript types, by path from the repository root. */
export async function generatedSchemaFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const revision of REVISIONS) {
    files.set(`schemas/${revision}/schema.json`, `${JSON.stringify(schemaDocument(revision), null, 2)}\n`);
    files.set(`schemas/${revision}/types.ts`, await typesFor(revision));
  }
  return files.set("schemas/results.ts", await resultTypes());
}
