import type { Command } from "commander";
import { DEFAULT_SETTINGS } from "../../harness/options.js";
import { oneOf } from "../../library/usage.js";
import { FORMAT_NAMES } from "../../reports/formats.js";
import { EXIT, FAIL_ON, gate } from "../../reports/gate.js";
import { addSelectionFlags, addTargetFlags, repeatable, targetOptions } from "../flags.js";
import type { SelectionFlags, TargetFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { planOutputs, writeOutputs } from "../outputs.js";
import { withProgress } from "../progress.js";

interface CheckFlags extends TargetFlags, SelectionFlags {
  jobs?: number;
  spec?: string[];
  read: boolean;
  call?: string[];
  callReadOnly?: true;
  answer?: string[];
  baseline?: string;
  updateBaseline?: true;
  failOn?: string;
  format?: string[];
  verbose?: true;
}

/** The default command, so it has no name of its own. */
export function defineCheck(program: Command, launch: readonly string[] | undefined): void {
  program.usage('[options] --server "<command>"\n       mcp-conformance [options] -- <program> [args...]');
  addTargetFlags(program)
    .option("--jobs <n>", `the most copies running at once (default: ${DEFAULT_SETTINGS.jobs})`, Number)
    .optionsGroup("What to check:")
    .option("--spec <revisions>", "a comma list, latest or all (default: all)", repeatable);
  addSelectionFlags(program)
    .option("--no-read", "fetch none of its resources and prompts")
    .option("--call <tool[=json]>", "really run this tool; repeatable", repeatable)
    .option("--call-read-only", "really run the tools that claim to be read-only")
    .option("--answer <tool=json>", "accept its elicitations with this content; repeatable", repeatable)
    .optionsGroup("Output:")
    .option("--fail-on <level>", `${FAIL_ON.join(", ")} (default: must)`)
    .option("--baseline <file>", "fail only on what differs from these accepted failures")
    .option("--update-baseline", "write today's failures to that file")
    .option("--format <name[=file]>", `${FORMAT_NAMES.join(", ")}; repeatable`, repeatable)
    .option("--verbose", "fold and shorten nothing in the terminal report")
    .action((flags: CheckFlags) => runCheckCommand(flags, launch));
}

async function runCheckCommand(flags: CheckFlags, launch: readonly string[] | undefined): Promise<void> {
  const { spec, rule, skip, jobs, read, call, callReadOnly, answer, baseline, updateBaseline, verbose = false } = flags;
  const failOn = oneOf("--fail-on level", flags.failOn ?? "must", FAIL_ON);
  const outputs = await planOutputs(flags.format ?? []);
  const options = {
    ...targetOptions(flags, launch),
    spec,
    rule,
    skip,
    jobs,
    read,
    call,
    callReadOnly,
    answer,
    baseline,
    updateBaseline,
  };
  const { check } = await import("../../library/check.js");
  const report = await interruptible((signal) =>
    withProgress((onProgress) => check({ ...options, signal, onProgress })),
  );
  await writeOutputs(report, outputs, { failOn, verbose });
  process.exitCode = EXIT[gate(report, failOn).outcome];
}
