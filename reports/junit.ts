import { adviceLines, exchangeLines, prefixed, shortfallOf, staleEntriesOf, statement } from "./alerts.js";
import { clip, xmlText } from "./escape.js";
import type { RenderOptions } from "./formats.js";
import { gate, type FailOn } from "./gate.js";
import type { NamedReport, Result } from "./report.js";
import { byText, findingsOf, groupBy } from "./summary.js";

interface Case {
  readonly name: string;
  /** Absent for a pass. */
  readonly outcome?: "failure" | "error" | "skipped";
  readonly type?: string;
  readonly message?: string;
  readonly details?: readonly string[];
}

interface Suite {
  readonly name: string;
  readonly cases: readonly Case[];
}

const LONGEST_MESSAGE = 1000;

export function renderJunit(reports: readonly NamedReport[], { failOn }: Pick<RenderOptions, "failOn">): string {
  const suites = reports.flatMap((entry) => suitesOf(entry, failOn));
  const time = (reports.reduce((sum, { report }) => sum + report.run.durationMs, 0) / 1000).toFixed(3);
  const totals = tally(suites.flatMap(({ cases }) => cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "mcp-conformance", ...totals, time })}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite${attributes({ name, ...tally(cases) })}>`,
      ...cases.map((testCase) => `    ${caseElement(name, testCase)}`),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function suitesOf({ name, report }: NamedReport, failOn: FailOn): Suite[] {
  const counted = new Set(gate(report, failOn).failures);
  const revisions = [...groupBy(report.results, ({ revision }) => revision)]
    .sort(([a], [b]) => byText(a, b))
    .map(([revision, results]) => ({
      name: revision,
      cases: results.map((result) => caseOf(result, counted.has(result))),
    }));
  const stale = staleEntriesOf(report, failOn).map(({ severity, rule, subject, message }): Case => ({
    name: `${rule} ${subject}`.trimEnd(),
    outcome: severity === "error" ? "failure" : "skipped",
    type: "stale",
    message,
  }));
  const shortfall = shortfallOf(report, failOn);
  const type = report.diagnosis?.cause ?? "unjudged";
  const run: Case[] = shortfall ? [{ name: "The server can be judged", outcome: "error", type, ...shortfall }] : [];
  return [{ name: "run", cases: run }, ...revisions, { name: "baseline", cases: stale }]
    .filter(({ cases }) => cases.length > 0)
    .map((suite) => ({ ...suite, name: prefixed(name, suite.name) }));
}

function caseOf(result: Result, isCounted: boolean): Case {
  const { rule: name, status, level, message, baseline } = result;
  if (status === "pass") return { name };
  if (status === "skip") return { name, outcome: "skipped", message };
  if (status === "blocked") return { name, outcome: "skipped", message: `Blocked: ${message}` };
  const details = [
    ...findingsOf(result).flatMap((finding) => [statement(finding), ...exchangeLines(finding.evidence), ""]),
    ...adviceLines(result, ...findingsOf(result)),
  ];
  if (isCounted) return { name, outcome: "failure", type: level, message, details };
  // JUnit has no warning. A skip is the one state that CI views list without turning red.
  const why = baseline ? "excused by the baseline" : "not counted by the gate";
  return { name, outcome: "skipped", message: `${level} failure, ${why}: ${message}`, details };
}

function caseElement(classname: string, { name, outcome, type, message = "", details = [] }: Case): string {
  const start = `<testcase${attributes({ classname, name })}`;
  if (!outcome) return `${start}/>`;
  const summary = attributes({ message: clip(message, LONGEST_MESSAGE) });
  const body = details.map(xmlText).join("\n");
  if (outcome === "skipped")
    return `${start}><skipped${summary}/>${body && `<system-out>${body}</system-out>`}</testcase>`;
  // Some views show only the body.
  const text = outcome === "error" || !body ? `${xmlText(message)}\n${body}`.trimEnd() : body;
  return `${start}><${outcome}${summary}${attributes({ type: type ?? "" })}>${text}</${outcome}></testcase>`;
}

function tally(cases: readonly Case[]): Record<string, number> {
  const having = (wanted: Case["outcome"]): number => cases.filter(({ outcome }) => outcome === wanted).length;
  return { tests: cases.length, failures: having("failure"), errors: having("error"), skipped: having("skipped") };
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([key, value]) => ` ${key}="${xmlText(String(value))}"`)
    .join("");
}
