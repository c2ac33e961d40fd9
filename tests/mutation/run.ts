// npm run mutate -- [--spec <checkout>] [--stride <n>] [<revision>...]
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { REVISIONS } from "../../schemas/revisions.js";
import { precompileValidators } from "../../scripts/schemas/precompile.js";

const { values, positionals } = parseArgs({
  options: { spec: { type: "string" }, stride: { type: "string", default: "1" } },
  allowPositionals: true,
});
const folder = values.spec ? join(resolve(process.env.INIT_CWD ?? ".", values.spec), "schema") : "schemas";

await precompileValidators();
const { tryMutants } = await import("./trial.js");
for (const revision of REVISIONS.filter((one) => positionals.length === 0 || positionals.includes(one))) {
  const { illegal, caught, unexplained, legal, accused } = await tryMutants(folder, revision, Number(values.stride));
  console.log(
    `${revision}: ${caught} of ${illegal} illegal mutants caught, ${accused.length} of ${legal} legal ones accused`,
  );
  for (const label of new Set(unexplained)) console.log(`  survives: ${label}`);
  for (const label of new Set(accused)) console.log(`  accused: ${label}`);
  if (unexplained.length + accused.length > 0) process.exitCode = 1;
}
