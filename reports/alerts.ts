import { stripVTControlCharacters } from "node:util";
import { REVISIONS } from "../schemas/revisions.js";
import { clip, printable } from "./escape.js";
import { gate, type FailOn } from "./gate.js";
import { ownerOf } from "./owners.js";
import { breaksText } from "./notes/hosts.js";
import { revisionList, sdkNote } from "./phrases.js";
import {
  OWNERS,
  type Diagnosis,
  type Evidence,
  type Finding,
  type Owner,
  type Report,
  type Result,
  type Revision,
} from "./report.js";
import { failuresOf, findingsOf, groupBy } from "./summary.js";
import { verdictLine } from "./verdict.js";

/** `error` fails the gate, `note` is accepted by the baseline, and `warning` is any other failure. */
const SEVERITIES = ["error", "warning", "note"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** One rule and subject, however many revisions it fails under. */
export interface Alert {
  readonly severity: Severity;
  readonly owner: Owner;
  readonly result: Result;
  readonly finding: Finding;
  /** Those where it is this severe. */
  readonly revisions: readonly Revision[];
}

interface StaleEntry {
  readonly severity: Severity;
  readonly rule: string;
  readonly subject: string;
  readonly message: string;
}

const LONGEST_LINE = 700;
const STDERR_LINES = 20;

/** The author's first, and then the most severe. */
export function alertsOf(report: Report, failOn: FailOn): Alert[] {
  const counted = new Set(gate(report, failOn).failures);
  const all = failuresOf(report.results)
    .flatMap(({ results }) => results)
    .flatMap((result) =>
      findingsOf(result).map((finding) => ({ result, finding, severity: severityOf(finding, counted.has(result)) })),
    )
    .sort(bySeverity);
  const groups = groupBy(all, ({ result, finding }) => JSON.stringify([result.rule, finding.subject]));
  const alerts = [...groups.values()].map((group) => ({
    ...group[0],
    owner: ownerOf(group[0].finding, report),
    revisions: group.filter(({ severity }) => severity === group[0].severity).map(({ result }) => result.revision),
  }));
  return alerts.sort((a, b) => OWNERS.indexOf(a.owner) - OWNERS.indexOf(b.owner));
}

/** One rule's alerts of one owner and severity, together. */
export function byRule(alerts: readonly Alert[]): [Alert, ...Alert[]][] {
  return [...groupBy(alerts, ({ owner, severity, result }) => `${owner} ${severity} ${result.rule}`).values()];
}

export function bySeverity(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

function severityOf({ baseline }: Finding, isCounted: boolean): Severity {
  if (baseline === "accepted") return "note";
  return isCounted && !baseline ? "error" : "warning";
}

export function staleEntriesOf(report: Report, failOn: FailOn): StaleEntry[] {
  const severity = failOn !== "never" && gate(report, failOn).outcome === "failed" ? "error" : "warning";
  return (report.baseline?.stale ?? []).map(({ rule, subject = "", revisions }) => {
    const where = revisionList(REVISIONS.filter((revision) => revisions.includes(revision)));
    const entry = subject ? `${rule} for ${clip(subject, LONGEST_LINE)}` : rule;
    const message = `${entry} no longer fails (${where}). Remove its entry with --update-baseline.`;
    return { severity, rule, subject, message };
  });
}

/** The finding's message, and what the baseline makes of it. */
export function statement({ message, baseline, reason }: Finding): string {
  const text = clip(message, LONGEST_LINE);
  if (baseline === "new-rule") return `${text} The rule is newer than the baseline, so it only warns.`;
  if (baseline === "accepted") return `${text} Accepted by the baseline${reason ? `: ${clip(reason, 200)}` : "."}`;
  return text;
}

export function alertLine({ finding, revisions }: Alert): string {
  return `${statement(finding)} (${revisionList(revisions)})`;
}

export function exchangeLines(evidence: readonly Evidence[]): string[] {
  return evidence.map(({ kind, text }) => `${kind.padEnd(9)}${clip(text, LONGEST_LINE)}`);
}

export function adviceLines(result: Result, ...findings: Finding[]): string[] {
  const advice = {
    Fix: result.fix,
    Hosts: breaksText(result),
    Spec: result.spec,
    SDK: sdkNote(result, findings),
    Reproduce: result.reproduce,
  };
  return Object.entries(advice).flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
}

/** What a diagnosis rests on. */
function symptomLines({ evidence, exit, stderr = "" }: Diagnosis): string[] {
  const log = stripVTControlCharacters(stderr)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "");
  return [
    ...exchangeLines(evidence),
    ...(exit ? [`exit     ${exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`}`] : []),
    ...log.slice(-STDERR_LINES).map((line) => `stderr   ${clip(line, LONGEST_LINE)}`),
  ];
}

/** Why the run fell short, if it did. */
export function shortfallOf(report: Report, failOn: FailOn): { message: string; details: string[] } | undefined {
  const { diagnosis } = report;
  if (diagnosis) {
    const details = [...symptomLines(diagnosis), `Fix: ${clip(diagnosis.fix, LONGEST_LINE)}`];
    return { message: clip(diagnosis.message, LONGEST_LINE), details };
  }
  if (gate(report, failOn).outcome !== "unjudged") return undefined;
  return { message: verdictLine(report, failOn), details: [] };
}

export function prefixed(name: string | undefined, text: string): string {
  return name === undefined ? text : `${printable(name)}: ${text}`;
}
