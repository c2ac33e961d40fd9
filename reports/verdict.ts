import { gate, type FailOn } from "./gate.js";
import { sharesOf } from "./owners.js";
import { count } from "./phrases.js";
import { LEVELS, REVISION_SPOKEN, type Report } from "./report.js";
import { failuresOf, rulesOf, withFindings } from "./summary.js";

const HEADLINES = { passed: "Passed", failed: "Failed", unjudged: "No verdict" } as const;

/** The words of the verdict, which every format shares. */
export interface VerdictText {
  readonly outcome: keyof typeof HEADLINES;
  readonly headline: string;
  /** What the gate decided on. Each rule is counted once, by its worst result. */
  readonly detail: string;
  /** Whose the failures are, when the SDK is known. */
  readonly whose: string | undefined;
}

export function verdictOf(report: Report, failOn: FailOn): VerdictText {
  const { outcome, failures } = gate(report, failOn);
  const unspoken = failures.some(({ rule }) => rule === REVISION_SPOKEN);
  const tolerated =
    outcome === "passed" && report.results.some(({ status, baseline }) => status === "fail" && !baseline);
  const judged = report.results.some(({ status }) => status === "pass" || status === "fail");
  const detail = [
    unspoken ? "A revision named in --spec is not spoken. " : "",
    outcome !== "unjudged" || (report.diagnosis && judged) ? tally(report) : whyNothingWasJudged(report),
    tolerated ? `; --fail-on is ${failOn}` : "",
    report.diagnosis && judged ? "; for what was missed, see the diagnosis" : "",
    ` (${(report.run.durationMs / 1000).toFixed(1)} s)`,
  ].join("");
  return { outcome, headline: HEADLINES[outcome], detail, whose: whoseFaults(report) };
}

export function verdictLine(report: Report, failOn: FailOn): string {
  const { headline, detail } = verdictOf(report, failOn);
  return `${headline}: ${detail}`;
}

function whyNothingWasJudged({ diagnosis, results }: Report): string {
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

function whoseFaults(report: Report): string | undefined {
  const open = withFindings(report.results, ({ baseline }) => !baseline);
  const shares = report.server.sdk ? sharesOf(report, open) : [];
  if (shares.every(({ owner }) => owner === "sdk"))
    return shares[0] && "Nothing that failed is in your code: a minimal server on your SDK does the same.";
  const words = { server: "yours to fix", unknown: "either yours or the SDK's", sdk: "the SDK's" };
  return `${shares.map(({ owner, failures: { length } }) => `${length} ${length === 1 ? "is" : "are"} ${words[owner]}`).join(", ")}.`;
}
