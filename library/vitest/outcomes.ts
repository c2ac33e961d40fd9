import { printable } from "../../reports/escape.js";
import { gate, type FailOn } from "../../reports/gate.js";
import type { Report, Result } from "../../reports/report.js";
import { failuresOf, topicOf } from "../../reports/summary.js";
import { diagnosisBlock } from "../../reports/terminal/diagnosis.js";
import { failureBlock } from "../../reports/terminal/findings.js";
import { Page } from "../../reports/terminal/page.js";

/** What one test makes of the report. Its message is already escaped. */
export type Outcome = { status: "pass" } | { status: "skip" | "fail"; message: string };

const PAGE = new Page({ color: false, verbose: true, width: Infinity });
const PASS = { status: "pass" } as const;

export function runOutcome(report: Report): Outcome {
  if (report.diagnosis) return fail(diagnosisBlock(PAGE, report.diagnosis));
  if (gate(report, "never").outcome !== "unjudged") return PASS;
  return fail(["Every selected rule was skipped or blocked, so nothing was judged."]);
}

export function baselineOutcome(report: Report, failOn: FailOn): Outcome {
  const { file = "", stale = [] } = report.baseline ?? {};
  if (stale.length === 0) return runOutcome(report).status === "pass" ? PASS : skip("the server could not be judged");
  const lines = [
    `These entries of ${file} no longer fail. Remove them, or run once with updateBaseline:`,
    ...stale.map(
      ({ rule, subject, revisions }) => `${rule}${subject ? ` for ${subject}` : ""} (${revisions.join(", ")})`,
    ),
  ];
  return failOn === "never" ? skip(lines.join(" ")) : fail(lines.map(printable));
}

export function topicOutcome(report: Report, topic: string, failOn: FailOn): Outcome {
  const results = report.results.filter(({ rule }) => topicOf(rule) === topic);
  const counted = gate(report, failOn).failures.filter((result) => results.includes(result));
  if (counted.length > 0) return failing(counted);
  const tolerated = results.find(({ status }) => status === "fail");
  if (tolerated) return resultOutcome(report, tolerated, failOn);
  if (results.some(({ status }) => status === "pass")) return PASS;
  return skip(results[0]?.message ?? "no rule of it applies to the revisions that were judged");
}

/** Of several servers' outcomes: every failure, or else a pass, or else the first skip. */
export function worstOf(outcomes: readonly (Outcome & { name?: string | undefined })[]): Outcome {
  const failures = outcomes.flatMap((each) =>
    each.status === "fail" ? `${each.name ? `── ${printable(each.name)} ──\n` : ""}${each.message}` : [],
  );
  return failures.length > 0
    ? fail(failures)
    : (outcomes.find(({ status }) => status === "pass") ?? outcomes[0] ?? PASS);
}

export function resultOutcome(report: Report, result: Result, failOn: FailOn): Outcome {
  if (result.status === "pass") return PASS;
  // A tolerated failure is no pass either.
  if (!gate(report, failOn).failures.includes(result)) {
    return skip(`fails, but ${whyTolerated(report, result, failOn)}: ${result.message}`);
  }
  return failing([result]);
}

function failing(results: readonly Result[]): Outcome {
  const open = results.map((result) => ({ ...result, findings: result.findings?.filter(({ baseline }) => !baseline) }));
  return fail(failuresOf(open).flatMap((failure) => failureBlock(PAGE, failure)));
}

function whyTolerated(report: Report, { baseline, level }: Result, failOn: FailOn): string {
  if (baseline) return baseline === "accepted" ? "the baseline accepts it" : "the rule is newer than the baseline";
  if (report.diagnosis) return "the server could not be judged";
  return `it is ${level} and failOn is ${failOn}`;
}

function skip(reason: string): Outcome {
  return { status: "skip", message: printable(reason) };
}

function fail(lines: readonly string[]): Outcome {
  return { status: "fail", message: lines.join("\n") };
}
