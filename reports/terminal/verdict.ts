import { gate, type FailOn } from "../gate.js";
import { count } from "../phrases.js";
import { LEVELS, REVISION_SPOKEN, type Report } from "../report.js";
import { failuresOf, rulesOf } from "../summary.js";
import type { Page } from "./page.js";

/** The last line: what the gate decided, and on what. Each rule is counted once, by its worst result. */
export function verdictBlock(page: Page, report: Report, failOn: FailOn): string[] {
  const { bold, dim, green, red } = page.colors;
  const { outcome, failures } = gate(report, failOn);
  const took = dim(` (${(report.run.durationMs / 1000).toFixed(1)} s)`);
  if (outcome === "unjudged") return [`${red(bold("No verdict"))}  ${whyUnjudged(report)}${took}`];
  const headline = outcome === "passed" ? green(bold("Passed")) : red(bold("Failed"));
  const unspoken = failures.some(({ rule }) => rule === REVISION_SPOKEN);
  const reason = unspoken ? "A revision named in --spec is not spoken. " : "";
  const tolerated = outcome === "passed" && report.results.some(({ status }) => status === "fail");
  const note = tolerated ? `; --fail-on is ${failOn}` : "";
  return [`${headline}  ${reason}${tally(report)}${note}${took}`];
}

function whyUnjudged({ diagnosis, results }: Report): string {
  if (diagnosis) return "The server could not be judged; see the diagnosis.";
  if (results.some(({ status }) => status === "blocked")) return "Every selected rule was blocked or skipped.";
  return "None of the selected rules applies to this server.";
}

function tally({ results }: Report): string {
  const failures = failuresOf(results);
  const failed = LEVELS.flatMap((level) => {
    const { length } = failures.filter(({ lead }) => lead.level === level);
    return length > 0 ? [count(length, `${level} failure`)] : [];
  });
  const notPassed = rulesOf(results.filter(({ status }) => status === "fail" || status === "blocked")).length;
  const ran = rulesOf(results.filter(({ status }) => status !== "skip")).length;
  const blocked = notPassed > failures.length ? [`${count(notPassed - failures.length, "rule")} blocked`] : [];
  return [...failed, ...blocked, `${count(ran - notPassed, "rule")} passed`].join(", ");
}
