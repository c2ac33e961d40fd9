import { existsSync } from "node:fs";
import type { Configured } from "../library/config.js";
import { UsageError } from "../library/usage.js";

const CONFIG_NAMES = ["mcp-conformance.config.json", "mcp-conformance.json"];

export function findConfig(): string | undefined {
  const [found, second] = CONFIG_NAMES.filter((name) => existsSync(name));
  if (second) throw new UsageError(`Both ${found} and ${second} are here. Keep one, or choose with --config.`);
  return found;
}

/** The flags laid over the config file, if there is one. `config` is false for `--no-config`. */
export async function withConfig(flags: Configured, config: string | false | undefined): Promise<Configured> {
  const path = config ?? findConfig();
  if (path === false || path === undefined) return flags;
  const { readConfig } = await import("../library/config.js");
  const file = await readConfig(path, flags);
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  return {
    ...file,
    ...(flags.call && { answer: undefined }),
    ...(flags.trace !== undefined && { spec: undefined, call: undefined, callReadOnly: undefined, answer: undefined }),
    ...given,
    env: { ...file.env, ...flags.env },
  };
}
