import type { Rule } from "../harness/rules/rule.js";
import type { RunSettings } from "../harness/basics/settings.js";
import type { Amend } from "../harness/run/check.js";
import { BadTrace } from "../harness/trace/format.js";
import { judgeTrace } from "../harness/trace/judge.js";
import type { Report } from "../reports/report.js";
import { fileError } from "./files.js";
import type { CheckOptions } from "./options.js";
import { UsageError } from "./usage.js";

const NEED_A_SERVER = [
  "server",
  "url",
  "header",
  "cwd",
  "spec",
  "call",
  "callReadOnly",
  "answer",
  "fuzz",
  "render",
] as const;

export async function checkTrace(
  options: CheckOptions,
  rules: readonly Rule[],
  settings: RunSettings,
  amend: Amend,
): Promise<Report> {
  const { trace } = options;
  if (typeof trace !== "string" || trace === "" || trace.includes("\0"))
    throw new UsageError("--trace takes the path of a file.");
  const clash = NEED_A_SERVER.find((name) => options[name] !== undefined);
  if (clash) {
    const flag = clash.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    throw new UsageError(`--trace judges what was recorded, so it cannot go with --${flag}.`);
  }
  try {
    return await judgeTrace(trace, rules, settings, amend);
  } catch (error) {
    if (error instanceof BadTrace) throw new UsageError(`The trace "${trace}" ${error.message}`);
    throw error instanceof Error && "syscall" in error ? fileError(`Cannot read the trace "${trace}"`, error) : error;
  }
}
