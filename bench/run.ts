import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { execa } from "execa";
import { inNamespace, namespaceProblem } from "../interop/namespace.js";
import { GO, missingToolchains } from "../interop/toolchains.js";
import { install, PATHS } from "./setup.js";

const program = new Command("npm run bench --")
  .description("Measure the installed checker side by side with what it is held against")
  .option("--rounds <n>", "timed runs of each side", Number, 11)
  .option("--node22 <program>", "Node 22 or later, for the other checker", process.execPath)
  .parse();
const { rounds, node22 } = program.opts<{ rounds: number; node22: string }>();
if (!Number.isInteger(rounds) || rounds < 1) program.error("--rounds takes a whole number, 1 or more.");

const version = await execa(node22, ["-p", "parseInt(process.versions.node)"], { reject: false });
if (!(Number(version.stdout) >= 22)) {
  program.error("@modelcontextprotocol/conformance needs Node 22 or later. Name one with --node22 <program>.");
}
for (const missing of await missingToolchains([GO])) program.error(missing);
// server-everything listens on every interface.
const problem = await namespaceProblem();
if (problem !== undefined) program.error(`No network namespace can be made for the servers: ${problem}`);

await install();
const measure = fileURLToPath(new URL("measure.ts", import.meta.url));
const [unshare, ...args] = inNamespace([process.execPath, ...process.execArgv, measure, String(rounds), node22]);
// NODE_EXTRA_CA_CERTS, for one, slows every start of Node alike, which would flatter the ratios.
const env = { PATH: process.env.PATH, HOME: PATHS.work };
process.exitCode =
  (await execa(unshare, args, { stdio: "inherit", reject: false, env, extendEnv: false })).exitCode ?? 1;
