import { runCheck } from "../harness/run.js";
import { stdioTarget } from "../harness/stdio/target.js";
import { REVISION_SPOKEN, type Report } from "../reports/report.js";
import { RULES } from "../suites/index.js";
import { commandOf, rejectUnknownOptions, settingsOf, type CheckOptions } from "./options.js";
import { selectRules } from "./selection.js";

/**
 * Launches a server, judges it, and ends it. It never prints or exits.
 *
 * A server that cannot be judged gives a report with a `diagnosis`. Bad options reject with a `UsageError`, before
 * anything is launched.
 */
export async function check(options: CheckOptions): Promise<Report> {
  rejectUnknownOptions(options);
  const command = commandOf(options);
  const settings = settingsOf(options);
  const selected = new Set(selectRules(RULES, options));
  const rules = RULES.filter((rule) => selected.has(rule) || rule.id === REVISION_SPOKEN);
  options.signal?.throwIfAborted();
  return runCheck(stdioTarget(command), rules, settings);
}
