import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { verifySchemas } from "./schemas/verify.js";

const [checkout] = process.argv.slice(2);
// npm runs scripts from the package's root, wherever the path was typed.
const specRoot = resolve(process.env.INIT_CWD ?? ".", checkout ?? "");

if (checkout === undefined || !existsSync(join(specRoot, "schema"))) {
  if (checkout !== undefined) console.error(`${specRoot} has no schema directory.`);
  console.error("Usage: npm run spec:verify -- <checkout of modelcontextprotocol/modelcontextprotocol>");
  process.exitCode = 2;
} else {
  const { problems, summary } = await verifySchemas(specRoot);
  for (const problem of problems) console.error(problem);
  console.log(summary);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
