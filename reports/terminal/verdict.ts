import { gate, type FailOn } from "../gate.js";
import { count } from "../phrases.js";
import { LEVELS, REVISION_SPOKEN, type Report } from "../report.js";
import { failuresOf, rulesOf } from "../summary.js";
import type { Page } from "./page.js";

const ADOPTION_HINT = "To accept today's failures: --baseline <file> --update-baseline. To check less: --spec latest.";

/** The last line: what the gate decided, and on what. Each rule is counted once, by its worst result. */
export function verdictBlock(page: Page, report: Report, failOn: FailOn): string[] {
  const { bold, dim, green, red } = page.colors;
  const { outcome, failures } = gate(report, failOn);
  const took = dim(` (${(report.run.durationMs / 1000).toFixed(1)} s)`);
  if (outcome === "unjudged") return [`${red(bold("No verdict"))}  ${whyUnjudged(report)}${took}`];
  const headline = outcome === "passed" ? green(bold("Passed")) : red(bold("Failed"));
  const unspoken = failures.some(({ rule }) => rule === REVISION_SPOKEN);
  const reason = unspoken ? "A revision named in --spec is not spoken. " : "";
  const tolerated =
    outcome === "passed" && report.results.some(({ status, baseline }) => status === "fail" && !baseline);
  const note = tolerated ? `; --fail-on is ${failOn}` : "";
  const verdict = `${headline}  ${reason}${tally(report)}${note}${took}`;
  return outcome === "failed" && !report.baseline && !report.diagnosis && !unspoken
    ? [dim(ADOPTION_HINT), verdict]
    : [verdict];
}

function whyUnjudged({ diagnosis, results }: Report): string {
  const { length } = failuresOf(results);
  if (diagnosis && length > 0) return `${count(length, "failure")} so far; for the rest see the diagnosis.`;
  if (diagnosis) return "The server could not be judged; see the diagnosis.";
  if (results.some(({ status }) => status === "blocked")) return "Every selected rule was blocked or skipped.";
  return "None of the selected rules applies to this server.";
}

function tally({ results, baseline }: Report): string {
  const failures = failuresOf(results.filter((result) => !result.baseline));
  const excused = failuresOf(results).length - failures.length;
  const stale = baseline?.stale.length ?? 0;
  const byBaseline = [
    ...(stale > 0 ? [`${stale} stale baseline ${stale === 1 ? "entry" : "entries"}`] : []),
    ...(excused > 0 ? [`${count(excused, "failure")} excused by the baseline`] : []),
  ];
  const failed = LEVELS.flatMap((level) => {
    const { length } = failures.filter(({ lead }) => lead.level === level);
    return length > 0 ? [count(length, `${level} failure`)] : [];
  });
  const notPassed = rulesOf(results.filter(({ status }) => status === "fail" || status === "blocked")).length;
  const ran = rulesOf(results.filter(({ status }) => status !== "skip")).length;
  const stopped = notPassed - failures.length - excused;
  const blocked = stopped > 0 ? [`${count(stopped, "rule")} blocked`] : [];
  return [...failed, ...byBaseline, ...blocked, `${count(ran - notPassed, "rule")} passed`].join(", ");
}
