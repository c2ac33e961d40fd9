import { compile } from "json-schema-to-typescript";
import { findMethod, METHODS } from "../../schemas/methods.js";
import { REVISIONS, within, type Revision } from "../../schemas/revisions.js";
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

/** A rule runs under several revisions, so it sees what their types have in common. */
function resultTypes(): string {
  const alias = (revision: Revision): string => `V${revision.replaceAll("-", "")}`;
  const members = Object.keys(METHODS).flatMap((name) => {
    const { client, result } = findMethod(name) ?? {};
    const types = REVISIONS.filter(
      (revision) => result && result !== "EmptyResult" && client && within(revision, client),
    );
    return types.length > 0
      ? `  "${name}": ${types.map((revision) => `${alias(revision)}.${result}`).join(" | ")};`
      : [];
  });
  return [
    "// Generated from schemas/model by `npm run generate`; do not edit.",
    ...REVISIONS.map((revision) => `import type * as ${alias(revision)} from "./${revision}/types.js";`),
    "",
    "/** The result of each request that a client may send, unless it is empty. */",
    "export interface Results {",
    ...members,
    "}\n",
  ].join("\n");
}

/** Each revision's JSON Schema and TypeScript types, by path from the repository root. */
export async function generatedSchemaFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const revision of REVISIONS) {
    files.set(`schemas/${revision}/schema.json`, `${JSON.stringify(schemaDocument(revision), null, 2)}\n`);
    files.set(`schemas/${revision}/types.ts`, await typesFor(revision));
  }
  return files.set("schemas/results.ts", resultTypes());
}
