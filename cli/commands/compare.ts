import type { Command } from "commander";
import type { CompareOptions } from "../../library/compare.js";
import { findConfig, withConfig } from "../../library/find-config.js";
import { oneOf, UsageError } from "../../library/usage.js";
import { failsGate } from "../../reports/compare/comparison.js";
import { COMPARISON_FORMATS } from "../../reports/compare/formats.js";
import { EXIT, FAIL_ON } from "../../reports/gate.js";
import { addSelectionFlags, repeatable, targetOptions } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { planOutputs } from "../outputs.js";
import { withProgress } from "../progress.js";

interface CompareFlags extends Omit<CompareOptions, "env"> {
  base?: string;
  build?: string;
  server?: string;
  url?: string;
  name?: string;
  config?: string | false;
  env?: string[];
  failOn?: string;
  format?: string[];
  verbose?: true;
}

export function defineCompare(program: Command, launch: readonly string[] | undefined): void {
  const command = program
    .command("compare")
    .description("say what breaks clients, and what got better or worse, between two versions")
    .argument("[old]", "a command, a URL or a saved JSON report")
    .argument("[new]", "the same")
    .optionsGroup("In place of the two sides:")
    .option("--base <git ref>", "compare the working tree with this ref")
    .option("--build <command>", "run this first, on a copy of each")
    .option("--server <command>", "the command that starts the server (default: the config file's)")
    .option("--url <url>", "the HTTP endpoint that it then serves")
    .option("--name <server>", "which of the config file's servers or forms")
    .option("--config <file>", "read settings from this file (default: mcp-conformance.config.json)")
    .option("--no-config", "read no config file")
    .optionsGroup("For both sides, as for a check:")
    .option("--env <name=value>", "add to the environment; repeatable", repeatable)
    .option("--cwd <dir>", "the working directory")
    .option("--header <name: value>", "send with every HTTP request; repeatable", repeatable)
    .option("--timeout <duration>", "the wait for each reply")
    .option("--startup-timeout <duration>", "the wait for the first reply")
    .option("--run-timeout <duration>", "the time for the whole run")
    .option("--jobs <n>", "the most copies of a side running at once", Number)
    .option("--spec <revisions>", "a comma list, latest or all", repeatable);
  addSelectionFlags(command)
    .option("--hosts", "add rules for what is legal but breaks a popular host")
    .option("--no-read", "fetch no resources and prompts")
    .option("--call <tool[=json]>", "really run this tool; repeatable", repeatable)
    .option("--call-read-only", "really run the tools that claim to be read-only")
    .option("--answer <tool=json>", "accept its elicitations with this content; repeatable", repeatable)
    .optionsGroup("Output:")
    .option("--fail-on <level>", `the weakest regression that fails: ${FAIL_ON.join(", ")} (default: must)`)
    .option("--format <name[=file]>", `${Object.keys(COMPARISON_FORMATS).join(", ")}; repeatable`, repeatable)
    .option("--verbose", "fold and shorten nothing in the terminal report")
    .action((before: string | undefined, after: string | undefined, flags: CompareFlags) =>
      runCompareCommand(before, after, flags, launch),
    );
}

async function runCompareCommand(
  before: string | undefined,
  after: string | undefined,
  flags: CompareFlags,
  launch: readonly string[] | undefined,
): Promise<void> {
  const { format = [], verbose = false, base, build, config, read, ...named } = flags;
  if (base === undefined ? after === undefined : before !== undefined)
    throw new UsageError("Name two sides, as in compare <old> <new>, or one git ref, as in compare --base main.");
  if (base === undefined && (build ?? flags.server ?? flags.url ?? flags.name ?? (config || undefined)) !== undefined)
    throw new UsageError("--build, --server, --url, --name and --config need --base <git ref>.");
  const { server, env } = targetOptions(
    { server: flags.server, env: flags.env },
    base === undefined ? undefined : launch,
  );
  // Commander fills in `read`, which must not override the file's.
  const given = { ...named, server, env, read: read ? undefined : false };
  const path = base === undefined ? false : (config ?? findConfig());
  const { failOn: level = "must", format: _ofTheCheck, ...options } = await withConfig(given, path);
  const failOn = oneOf("--fail-on level", level, FAIL_ON);
  const inputs = { "old side": before, "new side": after, config: path || undefined, baseline: options.baseline };
  const outputs = await planOutputs(COMPARISON_FORMATS, format, inputs);
  const comparison = await interruptible((signal) =>
    withProgress(async (onProgress) => {
      const live = { ...options, signal, onProgress };
      if (base !== undefined) return (await import("../../library/compare-base.js")).compareWithBase(base, build, live);
      return (await import("../../library/compare.js")).compare(before ?? "", after ?? "", live);
    }),
  );
  await outputs.write(comparison, { failOn, verbose });
  process.exitCode = failsGate(comparison, failOn) ? EXIT.failed : EXIT.passed;
}
