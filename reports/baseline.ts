import {
  formOf,
  REVISION_SPOKEN,
  subjectsCovering,
  type BaselineEntry,
  type Finding,
  type Report,
  type Result,
} from "./report.js";
import { groupBy } from "./summary.js";

export interface Baseline {
  readonly failures: readonly BaselineEntry[];
  /** The rules and revisions that came after it. Their failures only warn. */
  readonly newer: readonly string[];
}

export const EMPTY_BASELINE: Baseline = { failures: [], newer: [] };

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

function isFor({ report, server }: Subject, entry: BaselineEntry): boolean {
  return entry.server === server && [undefined, formOf(report)].includes(entry.transport);
}

/** Gives the entry that accepts a finding, if there is one. */
function lookupIn(
  entries: readonly BaselineEntry[],
): (rule: string, revision: string, subject: string) => BaselineEntry | undefined {
  const byKey = new Map(
    entries.flatMap((entry) =>
      entry.revisions.map((revision) => [keyOf(entry.rule, revision, entry.subject ?? ""), entry]),
    ),
  );
  return (rule, revision, subject) =>
    subjectsCovering(subject)
      .map((covering) => byKey.get(keyOf(rule, revision, covering)))
      .find(Boolean);
}

/** Marks the failures that the baseline excuses, and lists its entries that no longer fail. */
export function applyBaseline(checked: Subject, { failures, newer }: Baseline, file: string): Report {
  const { report } = checked;
  const entries = failures.filter((entry) => isFor(checked, entry));
  const entryFor = lookupIn(entries);
  const results = report.results.map((result): Result => {
    const { rule, revision, status } = result;
    if (status !== "fail" || rule === REVISION_SPOKEN) return result;
    const isNew = newer.includes(rule) || newer.includes(revision);
    const findings = (result.findings ?? []).map((finding): Finding => {
      const entry = entryFor(rule, revision, finding.subject);
      if (!entry) return isNew ? { ...finding, baseline: "new-rule" } : finding;
      return { ...finding, baseline: "accepted", ...(entry.reason && { reason: entry.reason }) };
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
  const isFixed = absentFrom(checked, subjectsCovering);
  const stale = entries
    .map((entry) => ({ ...entry, revisions: entry.revisions.filter((revision) => isFixed(entry, revision)) }))
    .filter((entry) => entry.revisions.length > 0);
  return { ...report, results, baseline: { file, stale } };
}

/** Today's failures, with the reasons given so far, and every entry that this run could not judge. */
export function updateBaseline(checked: Subject, old: Baseline): Baseline {
  const { report, server } = checked;
  // An entry that names no fault gives way to those of the faults that it covers, which take over its reason.
  const isGone = absentFrom(checked, (subject) => [subject]);
  const entryFor = lookupIn(old.failures.filter((entry) => isFor(checked, entry)));
  const twinOf = lookupIn(old.failures.filter((entry) => entry.server === server && entry.reason));
  const kept = old.failures.flatMap((entry) =>
    entry.revisions
      .filter((revision) => !isFor(checked, entry) || !isGone(entry, revision))
      .map((revision) => ({ ...entry, revisions: [revision] })),
  );
  const found = report.results
    .filter(({ rule }) => rule !== REVISION_SPOKEN)
    .flatMap(({ rule, revision, level, findings = [], cure, sdks: [sdk] = [] }) =>
      findings.map((finding): BaselineEntry => {
        const { subject, message } = finding;
        const entry = entryFor(rule, revision, subject);
        // An entry for any transport may also serve one that this run knows nothing of.
        const transport = entry ? entry.transport : formOf(report);
        const ofTheSdk =
          finding.owner === "sdk" && sdk ? `${sdk.name} ${sdk.version}: ${sdk.reason} ${cure ?? ""}`.trim() : undefined;
        const reason = entry?.reason || twinOf(rule, revision, subject)?.reason || ofTheSdk;
        const needs = needsOf(finding, report);
        return { server, rule, subject, revisions: [revision], transport, level, message, needs, reason };
      }),
    );
  const groups = groupBy([...kept, ...found], (entry) =>
    JSON.stringify([entry.server ?? "", entry.rule, entry.subject ?? "", entry.transport]),
  );
  const failures = [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => merged(group));
  // A rule stays new until a run has judged it.
  const judged = new Set([...report.judged, ...report.results.map(({ rule }) => rule)]);
  return { failures, newer: old.newer.filter((name) => !judged.has(name)) };
}

function merged(group: [BaselineEntry, ...BaselineEntry[]]): BaselineEntry {
  const reason = [...new Set(group.flatMap((entry) => entry.reason || []))].join(" ");
  return { ...(group.at(-1) ?? group[0]), revisions: sortedSet(group.flatMap((entry) => entry.revisions)), reason };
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
