import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { inNamespace, namespaceProblem } from "../../interop/namespace.js";
import { installHosts, installServer } from "./install.js";
import { PUBLISHED_SERVERS } from "./published-servers.js";
import { settings } from "./settings.js";

/** Hosts read these whatever their home is. */
const MACHINE_SETTINGS = ["/etc/claude-code", "/etc/codex", "/etc/gemini-cli", "/etc/opencode"];

function stop(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const problem = await namespaceProblem();
if (problem !== undefined) {
  stop(`No network namespace can be made: ${problem}\nIt takes Linux, "unshare", "ip", and root or user namespaces.`);
}
const foreign = MACHINE_SETTINGS.find((path) => existsSync(path));
if (foreign) stop(`A host would use this machine's settings in ${foreign}. Run the rig in a container.`);

console.log(`Installing into ${settings.scratch}`);
await installHosts(settings.scratch);
for (const server of settings.published ? PUBLISHED_SERVERS : []) await installServer(settings.scratch, server);

const script = fileURLToPath(new URL("isolated.ts", import.meta.url));
const [program, ...args] = inNamespace([process.execPath, ...process.execArgv, script, ...process.argv.slice(2)]);
process.exitCode = (await execa(program, args, { stdio: "inherit", reject: false })).exitCode ?? 1;
