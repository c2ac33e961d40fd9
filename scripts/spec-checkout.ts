import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { EXTENSIONS } from "../schemas/extensions.js";
import { REVISIONS, revisionsIn } from "../schemas/revisions.js";
import { readPage, readRevision } from "./ledger/statements.js";
import type { SpecText } from "./ledger/verify.js";

/** The checkout that the first argument names. Without one, it prints the usage and exits. */
export function specCheckout(usage: string): string {
  const [checkout] = process.argv.slice(2);
  // npm runs scripts from the package's root, wherever the path was typed.
  const specRoot = resolve(process.env.INIT_CWD ?? ".", checkout ?? "");
  if (checkout !== undefined && existsSync(join(specRoot, "schema"))) return specRoot;
  if (checkout !== undefined) console.error(`${specRoot} has no schema directory.`);
  console.error(`Usage: ${usage}, where <spec> is a checkout of modelcontextprotocol/modelcontextprotocol`);
  return process.exit(2);
}

/** With each extension whose repository is checked out beside it, as one more page of the revisions that it extends. */
export function readSpec(specRoot: string): SpecText {
  const spec = new Map(REVISIONS.map((revision) => [revision, readRevision(specRoot, revision)]));
  for (const [name, { source, span }] of Object.entries(EXTENSIONS)) {
    const [page, file] = [`extensions/${name}`, join(specRoot, "..", basename(source.repository), source.path)];
    if (!existsSync(file)) {
      console.error(`Left out ${page}: check out ${source.repository} at ${source.commit} beside the specification.`);
      continue;
    }
    const { statements, anchors } = readPage(page, readFileSync(file, "utf8"));
    for (const revision of revisionsIn(span)) {
      spec.get(revision)?.statements.push(...statements);
      spec.get(revision)?.anchors.set(page, anchors);
    }
  }
  return spec;
}
