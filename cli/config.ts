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
  const { server, url, from, name, header, cwd, ...general } = await readConfig(path);
  // The file's target goes as a whole, or its credentials would be sent to whatever the flags name.
  const retargeted = [flags.server, flags.url, flags.from, flags.trace].some((flag) => flag !== undefined);
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  return {
    ...general,
    ...(!retargeted && { server, url, from, name, header, cwd }),
    ...(flags.call && { answer: undefined }),
    ...(flags.trace !== undefined && { spec: undefined, call: undefined, callReadOnly: undefined, answer: undefined }),
    ...given,
    env: { ...general.env, ...flags.env },
  };
}
