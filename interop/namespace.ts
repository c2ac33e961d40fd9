import { execa } from "execa";
import type { Command } from "./toolchains.js";

/** The command, in a new network namespace that has only a loopback interface. */
export function inNamespace(command: Command): Command {
  const privilege = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  return ["unshare", "--net", ...privilege, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command];
}

/** Why no such namespace can be made here, if none can. */
export async function namespaceProblem(): Promise<string | undefined> {
  const [program, ...args] = inNamespace(["true"]);
  const { failed, stderr, shortMessage, originalMessage } = await execa(program, args, { reject: false });
  return failed ? stderr || originalMessage || shortMessage : undefined;
}
