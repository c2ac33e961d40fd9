import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { REVISIONS } from "../schemas/revisions.js";
import { readRevision } from "./ledger/statements.js";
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

export function readSpec(specRoot: string): SpecText {
  return new Map(REVISIONS.map((revision) => [revision, readRevision(specRoot, revision)]));
}
