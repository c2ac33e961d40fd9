import { runCheck } from "../harness/run.js";
import { REVISION_SPOKEN, type Report } from "../reports/report.js";
import { RULES } from "../suites/index.js";
import { rejectUnknownOptions, settingsOf, type CheckOptions } from "./options.js";
import { selectRules } from "./selection.js";
import { targetOf } from "./target.js";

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
  options.signal?.throwIfAborted();
  return runCheck(target, rules, settings);
}
