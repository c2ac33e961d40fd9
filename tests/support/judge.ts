import { DEFAULT_SETTINGS, type RunSettings } from "../../harness/options.js";
import { runCheck } from "../../harness/run.js";
import { stdioTarget } from "../../harness/stdio/target.js";
import type { Report } from "../../reports/report.js";
import { RULES } from "../../suites/index.js";
import { referenceProcess, type Plant } from "../reference/index.js";

/** The reference server answers from memory, so a short timeout only shortens the tests of silence. */
const QUICK = { ...DEFAULT_SETTINGS, timeoutMs: 1500, startupTimeoutMs: 3000 };

/** Runs every rule on the reference server, with these plants. */
export function judge(plants: Plant | Plant[] = [], settings: Partial<RunSettings> = {}): Promise<Report> {
  const target = stdioTarget({ run: "reference", env: {}, cwd: undefined }, referenceProcess(...[plants].flat()));
  return runCheck(target, RULES, { ...QUICK, ...settings });
}

/** Each failed rule with the revisions that it failed under. */
export function failuresOf(report: Report): Record<string, string[]> {
  const failures: Record<string, string[]> = {};
  for (const { rule, revision, status } of report.results)
    if (status === "fail") (failures[rule] ??= []).push(revision);
  return failures;
}
