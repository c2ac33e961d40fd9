import type { Command } from "commander";
import type { CompareOptions } from "../../library/compare.js";
import { oneOf } from "../../library/usage.js";
import { failsGate } from "../../reports/compare/comparison.js";
import { COMPARISON_FORMATS } from "../../reports/compare/formats.js";
import { EXIT, FAIL_ON } from "../../reports/gate.js";
import { addSelectionFlags, repeatable, targetOptions } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { planOutputs } from "../outputs.js";
import { withProgress } from "../progress.js";

interface CompareFlags extends Omit<CompareOptions, "env"> {
  env?: string[];
  failOn?: string;
  format?: string[];
  verbose?: true;
}

export function defineCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("say what breaks clients, and what got better or worse, between two versions")
    .argument("<old>", "a command, a URL or a saved JSON report")
    .argument("<new>", "the same")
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
    .action(runCompareCommand);
}

async function runCompareCommand(before: string, after: string, flags: CompareFlags): Promise<void> {
  const { failOn: level = "must", format = [], verbose = false, ...general } = flags;
  const failOn = oneOf("--fail-on level", level, FAIL_ON);
  const options = { ...general, env: targetOptions({ env: flags.env }, undefined).env };
  const outputs = await planOutputs(COMPARISON_FORMATS, format, { "old side": before, "new side": after });
  const { compare } = await import("../../library/compare.js");
  const comparison = await interruptible((signal) =>
    withProgress((onProgress) => compare(before, after, { ...options, signal, onProgress })),
  );
  await outputs.write(comparison, { failOn, verbose });
  process.exitCode = failsGate(comparison, failOn) ? EXIT.failed : EXIT.passed;
}
