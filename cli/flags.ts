import { Option, type Command } from "commander";
import { DEFAULT_SETTINGS } from "../harness/basics/settings.js";
import type { CheckOptions } from "../library/options.js";
import type { Selection } from "../library/selection.js";
import { oneOf, UsageError } from "../library/usage.js";

export interface TargetFlags {
  server?: string;
  url?: string;
  header?: string[];
  from?: string;
  name?: string;
  env?: string[];
  cwd?: string;
  timeout?: string;
  startupTimeout?: string;
  runTimeout?: string;
}

export type SelectionFlags = Selection;

export interface ListingFlags {
  format: "terminal" | "json";
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The flags of every command that talks to a server. */
export function addTargetFlags(command: Command): Command {
  const { timeoutMs, startupTimeoutMs, runTimeoutMs } = DEFAULT_SETTINGS;
  return command
    .optionsGroup("Server:")
    .option("--server <command>", "the command that starts it, run by the shell")
    .option("--url <url>", "its HTTP endpoint; with --server, launch it and wait for this")
    .option("--header <name: value>", "send with every HTTP request; ${NAME} reads a variable; repeatable", repeatable)
    .option("--from <host config>", "take it from a host's file, such as .mcp.json or Codex's config.toml")
    .option("--name <server>", "which server of that file, or the config's stdio or http form")
    .option("--env <name=value>", "add to its environment; repeatable", repeatable)
    .option("--cwd <dir>", "its working directory")
    .option("--timeout <duration>", `the wait for each reply (default: ${timeoutMs / 1000}s)`)
    .option("--startup-timeout <duration>", `the wait for its first reply (default: ${startupTimeoutMs / 1000}s)`)
    .option("--run-timeout <duration>", `the time for the whole run (default: ${runTimeoutMs / 60_000}m)`);
}

export function addSelectionFlags(command: Command): Command {
  return command
    .option("--rule <glob>", "only these rules or topics; repeatable", repeatable)
    .option("--skip <glob>", "not these rules or topics; repeatable", repeatable);
}

/** `--format` for a command whose output is not a report. */
export function listingFormat(): Option {
  return new Option("--format <name>", "terminal or json")
    .default("terminal", "terminal")
    .argParser((name) => oneOf("format", name, ["terminal", "json"]));
}

/** `launch` is what followed `--`, if that was there. */
export function targetOptions(flags: TargetFlags, launch: readonly string[] | undefined): CheckOptions {
  const { url, header, from, name, cwd, timeout, startupTimeout, runTimeout, env = [] } = flags;
  if (flags.server !== undefined && launch?.length) {
    throw new UsageError("Give the server once: with --server or after --, not both.");
  }
  const server = flags.server ?? launch;
  return {
    server,
    url,
    header,
    from,
    name,
    cwd,
    timeout,
    startupTimeout,
    runTimeout,
    env: Object.fromEntries(env.map(variableOf)),
  };
}

export function requireTarget({ server, url, from }: CheckOptions): void {
  if ((server ?? url ?? from) !== undefined) return;
  throw new UsageError(
    'Name the server to check: --server "node server.js", -- node server.js, or --url <url>. See --help.',
  );
}

function variableOf(assignment: string): [string, string] {
  const [name = "", value] = assignment.split(/=(.*)/s);
  // What was typed is not repeated, since it may be a secret.
  if (value === undefined)
    throw new UsageError('--env takes NAME=value. To pass on a variable of yours, write --env NAME="$NAME".');
  return [name, value];
}
