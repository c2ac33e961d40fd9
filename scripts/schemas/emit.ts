import { compile } from "json-schema-to-typescript";
import { REVISIONS, type Revision } from "../../schemas/revisions.js";
import { schemaDocument } from "./project.js";

function typesFor(revision: Revision): Promise<string> {
  // Unreferenced definitions are visited only beneath a root that has a type.
  const root: object = { ...schemaDocument(revision), type: "object" };
  return compile(root, "Definitions", {
    bannerComment: `// MCP ${revision}. Generated from schemas/model by \`npm run generate\`; do not edit.`,
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 120, bracketSpacing: true },
  }).then(withoutOriginComments);
}

/** The generator heads each type with a comment that only repeats its name. */
function withoutOriginComments(source: string): string {
  return source.replaceAll(/^\/\*\*\n \* This interface was referenced by[^]*?\*\/\n/gm, "");
}

/** Each revision's JSON Schema and TypeScript types, by path from the repository root. */
export async function generatedSchemaFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const revision of REVISIONS) {
    files.set(`schemas/${revision}/schema.json`, `${JSON.stringify(schemaDocument(revision), null, 2)}\n`);
    files.set(`schemas/${revision}/types.ts`, await typesFor(revision));
  }
  return files;
}
