import { printable } from "../../reports/escape.js";
import { gate, type FailOn } from "../../reports/gate.js";
import type { Report, Result, Revision } from "../../reports/report.js";
import { failuresOf } from "../../reports/summary.js";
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

export function ruleOutcome(report: Report, rule: string, revision: Revision, failOn: FailOn): Outcome {
  const result = report.results.find((each) => each.rule === rule && each.revision === revision);
  if (!result) return skip(whyNotRun(report, revision));
  if (result.status === "pass") return PASS;
  if (result.status === "skip") return skip(result.message);
  if (result.status === "blocked") return skip(`blocked: ${result.message}`);
  // A tolerated failure is no pass either.
  if (!gate(report, failOn).failures.includes(result)) {
    return skip(`fails, but ${whyTolerated(report, result, failOn)}: ${result.message}`);
  }
  const findings = result.findings?.filter(({ baseline }) => !baseline);
  return fail(failuresOf([{ ...result, findings }]).flatMap((failure) => failureBlock(PAGE, failure)));
}

function whyNotRun({ diagnosis, server }: Report, revision: Revision): string {
  if (diagnosis) return "the server could not be judged";
  if (server.unasked.includes(revision) || server.revisions.includes(revision)) {
    return `the spec option leaves out ${revision}`;
  }
  return `the server does not speak ${revision}`;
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
