import { REVISIONS } from "../schemas/revisions.js";
import {
  REVISION_SPOKEN,
  subjectsCovering,
  type BaselineEntry,
  type Finding,
  type Report,
  type Result,
} from "./report.js";
import { groupBy } from "./summary.js";

export const BASELINE_FORMAT_VERSION = 1;

export interface Baseline {
  formatVersion: typeof BASELINE_FORMAT_VERSION;
  failures: BaselineEntry[];
  /** What the release that wrote it could check. Failures of anything else only warn. */
  ruleSet?: { revisions: string[]; rules: string[] };
}

/** A report, and the name of its server in a baseline that serves several. */
export interface Subject {
  readonly report: Report;
  readonly server?: string | undefined;
  /** The rules that saw less traffic than usual, since others were left out. */
  readonly sawLess?: ReadonlySet<string> | undefined;
}

function keyOf(rule: string, revision: string, subject: string): string {
  return JSON.stringify([rule, revision, subject]);
}

/** Gives the reason for which the entries accept a finding, or undefined if they do not. */
function reasonsIn(
  entries: readonly BaselineEntry[],
): (rule: string, revision: string, subject: string) => string | undefined {
  const reasons = new Map(
    entries.flatMap(({ rule, revisions, subject = "", reason = "" }) =>
      revisions.map((revision) => [keyOf(rule, revision, subject), reason]),
    ),
  );
  return (rule, revision, subject) =>
    subjectsCovering(subject)
      .map((covering) => reasons.get(keyOf(rule, revision, covering)))
      .find((reason) => reason !== undefined);
}

/** Marks the failures that the baseline excuses, and lists its entries that no longer fail. */
export function applyBaseline({ report, server, sawLess }: Subject, baseline: Baseline, file: string): Report {
  const entries = baseline.failures.filter((entry) => entry.server === server);
  const reasonFor = reasonsIn(entries);
  const { rules, revisions } = baseline.ruleSet ?? {};
  const results = report.results.map((result): Result => {
    const { rule, revision, status } = result;
    if (status !== "fail" || rule === REVISION_SPOKEN) return result;
    const isNew = rules?.includes(rule) === false || revisions?.includes(revision) === false;
    const findings = (result.findings ?? []).map((finding): Finding => {
      const reason = reasonFor(rule, revision, finding.subject);
      if (reason === undefined) return isNew ? { ...finding, baseline: "new-rule" } : finding;
      return { ...finding, baseline: "accepted", ...(reason && { reason }) };
    });
    const open = findings.filter((finding) => !finding.baseline);
    const [first] = open;
    if (!first)
      return {
        ...result,
        findings,
        baseline: findings.every(({ baseline: mark }) => mark === "accepted") ? "accepted" : "new-rule",
      };
    // What is new leads, since it is what fails the gate.
    const message = open.length > 1 ? `${first.message} (and ${open.length - 1} more)` : first.message;
    return {
      ...result,
      message,
      evidence: first.evidence,
      findings: [...open, ...findings.filter((finding) => finding.baseline)],
    };
  });
  const isFixed = absentFrom({ report, sawLess }, subjectsCovering);
  const stale = entries
    .map((entry) => ({ ...entry, revisions: entry.revisions.filter((revision) => isFixed(entry, revision)) }))
    .filter((entry) => entry.revisions.length > 0);
  return { ...report, results, baseline: { file, stale } };
}

/** Today's failures, with the reasons given so far, and every entry that this run could not judge. */
export function updateBaseline(
  { report, server, sawLess }: Subject,
  old: Baseline | undefined,
  allRules: readonly string[],
): Baseline {
  // An entry that names no fault gives way to those of the faults that it covers, which take over its reason.
  const isGone = absentFrom({ report, sawLess }, (subject) => [subject]);
  const reasonFor = reasonsIn((old?.failures ?? []).filter((entry) => entry.server === server));
  const kept = (old?.failures ?? []).flatMap((entry) =>
    entry.revisions
      .filter((revision) => entry.server !== server || !isGone(entry, revision))
      .map((revision) => ({ ...entry, revisions: [revision] })),
  );
  const found = report.results
    .filter(({ rule }) => rule !== REVISION_SPOKEN)
    .flatMap(({ rule, revision, level, findings = [] }) =>
      findings.map((finding): BaselineEntry => {
        const { subject, message } = finding;
        const reason = reasonFor(rule, revision, subject);
        return {
          server,
          rule,
          subject,
          revisions: [revision],
          level,
          message,
          needs: needsOf(finding, report),
          reason,
        };
      }),
    );
  const groups = groupBy([...kept, ...found], (entry) =>
    JSON.stringify([entry.server ?? "", entry.rule, entry.subject ?? ""]),
  );
  const failures = [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => merged(group));
  // A rule stays new until a run has judged it.
  const rules = old?.ruleSet ? [...old.ruleSet.rules, ...report.results.map(({ rule }) => rule)] : allRules;
  const revisions = old?.ruleSet ? [...old.ruleSet.revisions, ...report.judged] : REVISIONS;
  return {
    formatVersion: BASELINE_FORMAT_VERSION,
    failures,
    ruleSet: { revisions: sortedSet(revisions), rules: sortedSet(rules) },
  };
}

function merged(group: [BaselineEntry, ...BaselineEntry[]]): BaselineEntry {
  const { server, rule, subject = "", level, message, needs } = group.at(-1) ?? group[0];
  const reason = [...new Set(group.flatMap((entry) => entry.reason || []))].join(" ");
  return {
    server,
    rule,
    subject,
    revisions: sortedSet(group.flatMap((entry) => entry.revisions)),
    level,
    message,
    needs,
    reason,
  };
}

function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort();
}

/** Whether this run judged what an entry is about, and has no finding that goes by its subject. */
function absentFrom(
  { report: { results, diagnosis, run, client }, sawLess }: Subject,
  namesOf: (subject: string) => string[],
): (entry: BaselineEntry, revision: string) => boolean {
  // A recorded client may just not have asked for what fails.
  if (client) return () => false;
  const judged = results.filter(({ status }) => !diagnosis && (status === "pass" || status === "fail"));
  const judgedRules = new Set(judged.map(({ rule, revision }) => keyOf(rule, revision, "")));
  const failingBy = (names: typeof namesOf): Set<string> =>
    new Set(
      judged.flatMap(({ rule, revision, findings = [] }) =>
        findings.flatMap(({ subject }) => names(subject).map((name) => keyOf(rule, revision, name))),
      ),
    );
  const [failing, failingBroadly] = [failingBy(namesOf), failingBy(subjectsCovering)];
  // While a subject still fails in some way, its other faults may lie in the traffic that was left out.
  const mayBeUnseen = (rule: string, revision: string, subject: string): boolean =>
    sawLess?.has(rule) === true &&
    subjectsCovering(subject)
      .slice(1)
      .some((broad) => broad && failingBroadly.has(keyOf(rule, revision, broad)));
  const did = new Set([
    undefined,
    ...(run.read === false ? [] : ["read"]),
    ...(run.called ?? []).flatMap((tool) => [`call ${tool}`, run.fuzz?.finished ? callOf(tool, run) : undefined]),
  ]);
  return ({ rule, subject = "", needs }, revision) =>
    did.has(needs) &&
    judgedRules.has(keyOf(rule, revision, "")) &&
    !failing.has(keyOf(rule, revision, subject)) &&
    !mayBeUnseen(rule, revision, subject);
}

/** A rule can pass on other traffic while the request behind a finding is not made at all. */
function needsOf({ evidence, steps }: Finding, { run }: Report): string | undefined {
  const sent = evidence
    .flatMap(({ kind, text }) => (kind === "sent" && !text.includes("mcp-conformance-nonexistent") ? text : []))
    .join();
  const tool = steps?.at(-1)?.tool ?? /"method":"tools\/call","params":\{"name":"([^"\\]*)"/.exec(sent)?.[1];
  if (tool !== undefined) return callOf(tool, run);
  return /"method":"(?:resources\/read|prompts\/get|completion\/complete)"/.test(sent) ? "read" : undefined;
}

/** Another seed may just not come upon what this one found. */
function callOf(tool: string, { fuzz }: Report["run"]): string {
  return fuzz ? `fuzz ${tool} --seed ${fuzz.seed}` : `call ${tool}`;
}
