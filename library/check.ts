import { runCheck } from "../harness/run.js";
import { REVISION_SPOKEN, type Report } from "../reports/report.js";
import { RULES } from "../suites/index.js";
import { rejectUnknownOptions, settingsOf, type CheckOptions } from "./options.js";
import { selectRules } from "./selection.js";
import { targetOf } from "./target.js";
import type { BaselineFile } from "./baseline-file.js";
import { UsageError } from "./usage.js";

/**
 * Judges a server, which it launches and ends if given a command. It never prints or exits.
 *
 * A server that cannot be judged gives a report with a `diagnosis`. Bad options reject with a `UsageError`, before
 * anything is launched.
 */
export async function check(options: CheckOptions): Promise<Report> {
  rejectUnknownOptions(options);
  const settings = settingsOf(options);
  const target = await targetOf(options, settings);
  const selected = new Set(selectRules(RULES, options));
  const rules = RULES.filter((rule) => selected.has(rule) || rule.id === REVISION_SPOKEN);
  const baseline = await openBaseline(options);
  options.signal?.throwIfAborted();
  const report = await runCheck(target, rules, settings);
  return baseline ? baseline.settle({ report }) : report;
}

export async function openBaseline({
  baseline,
  updateBaseline = false,
}: CheckOptions): Promise<BaselineFile | undefined> {
  if (baseline === undefined) {
    if (updateBaseline) throw new UsageError("--update-baseline needs --baseline <file>.");
    return undefined;
  }
  if (typeof baseline !== "string" || baseline === "") throw new UsageError("--baseline takes the path of a file.");
  const { BaselineFile } = await import("./baseline-file.js");
  return BaselineFile.open(baseline, updateBaseline);
}
