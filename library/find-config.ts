import { existsSync } from "node:fs";
import { NO_ACCESS } from "./access-options.js";
import type { Configured } from "./config.js";
import { UsageError } from "./usage.js";

export const CONFIG_NAMES = ["mcp-conformance.config.json", "mcp-conformance.json"] as const;

export function findConfig(): string | undefined {
  const [found, second] = CONFIG_NAMES.filter((name) => existsSync(name));
  if (second) throw new UsageError(`Both ${found} and ${second} are here. Keep one, or choose with --config.`);
  return found;
}

/** The flags laid over the config file, if there is one. `config` is false for `--no-config`. */
export async function withConfig(flags: Configured, config: string | false | undefined): Promise<Configured> {
  return (await formsOf(flags, config))[0];
}

/** The same for each form of the server that the flags leave: stdio, then HTTP. */
export async function formsOf(
  flags: Configured,
  config: string | false | undefined,
): Promise<[Configured, ...Configured[]]> {
  const path = config ?? findConfig();
  if (path === false || path === undefined) return [flags];
  const { readConfig } = await import("./config.js");
  const { http, isNamedForm, ...file } = await readConfig(path, flags);
  if (!http) return [laidOver(file, isNamedForm ? { ...flags, name: undefined } : flags)];
  const stdio = { ...laidOver(file, { ...flags, header: undefined }), ...NO_ACCESS };
  return [stdio, laidOver(http, { ...flags, cwd: http.cwd && flags.cwd })];
}

function laidOver(file: Configured, flags: Configured): Configured {
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  // The file's fuzz is meant for the file's tools.
  const fuzzes = flags.fuzz ?? (file.fuzz && (flags.call ?? flags.trace) === undefined);
  return {
    ...file,
    ...(flags.call && { answer: undefined }),
    ...(!fuzzes && { fuzz: undefined, seed: undefined, fuzzTime: undefined }),
    ...(flags.trace !== undefined && {
      spec: undefined,
      call: undefined,
      callReadOnly: undefined,
      answer: undefined,
      render: undefined,
    }),
    ...given,
    env: { ...file.env, ...flags.env },
  };
}
