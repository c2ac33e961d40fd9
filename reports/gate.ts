import { isSevere, LEVELS, REVISION_SPOKEN, type Level, type NamedReport, type Report, type Result } from "./report.js";

export const FAIL_ON = ["must", "should", "compat", "never"] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const EXIT = { passed: 0, failed: 1, unjudged: 2 } as const;

interface Verdict {
  readonly outcome: keyof typeof EXIT;
  /** The failures that count against the gate. */
  readonly failures: readonly Result[];
}

export function gate({ results, diagnosis, baseline, signIn }: Report, failOn: FailOn): Verdict {
  const failures = results.filter(
    ({ status, rule, level, baseline: excused }) =>
      status === "fail" && !excused && (rule === REVISION_SPOKEN || counts(level, failOn)),
  );
  // Neither what shows from outside nor a run with a mistyped --call decides a gate, either way.
  // A sign-in is more than a look from outside: a fault that breaks it is the server's.
  if ((diagnosis?.cause === "locked-out" && !signIn) || diagnosis?.cause === "unknown-tool")
    return { outcome: "unjudged", failures: [] };
  if (failures.length > 0 || (baseline?.stale.length && failOn !== "never")) return { outcome: "failed", failures };
  return { outcome: diagnosis || !results.some(isJudgement) ? "unjudged" : "passed", failures };
}

export function counts(level: Level, failOn: FailOn): boolean {
  if (isSevere(level)) return failOn !== "never";
  return LEVELS.indexOf(level) <= LEVELS.findIndex((weakest) => weakest.toLowerCase() === failOn);
}

/** The rule that always runs is left out, or a selection that judged nothing would pass on its account. */
function isJudgement({ status, rule }: Result): boolean {
  return (status === "pass" || status === "fail") && rule !== REVISION_SPOKEN;
}

/** The worst of several servers' outcomes. */
export function outcomeOfAll(servers: readonly NamedReport[], failOn: FailOn): Verdict["outcome"] {
  const outcomes = servers.map(({ report }) => gate(report, failOn).outcome);
  return (["failed", "unjudged"] as const).find((outcome) => outcomes.includes(outcome)) ?? "passed";
}
