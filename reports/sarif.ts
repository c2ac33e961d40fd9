import { createHash } from "node:crypto";
import { adviceLines, alertLine, alertsOf, bySeverity, exchangeLines, prefixed } from "./alerts.js";
import { shortfallOf, staleEntriesOf, type Severity } from "./alerts.js";
import { printable } from "./escape.js";
import type { RenderOptions } from "./formats.js";
import type { FailOn } from "./gate.js";
import { renderJson } from "./json.js";
import { prose } from "./markdown-text.js";
import type { NamedReport, Result } from "./report.js";
import { filesNamedBy, pathInside } from "./source-files.js";
import { groupBy } from "./summary.js";

/** Code scanning keeps no more of a run than this. */
const MOST_RESULTS = 5000;
const FALLBACK_FILE = "README.md";

type Rule = Pick<Result, "rule" | "title" | "fix"> & Partial<Pick<Result, "spec">>;

const STALE_RULE: Rule = {
  rule: "baseline/stale-entry",
  title: "The baseline lists only what still fails",
  fix: "Run with --update-baseline, and commit the file.",
};

interface Entry {
  readonly severity: Severity;
  readonly rule: Rule;
  readonly location: { readonly file: string; readonly line: number };
  /** What makes it the same alert from run to run. */
  readonly identity: readonly (string | undefined)[];
  readonly lines: readonly string[];
  readonly extra?: object;
}

/** All servers share one run, since code scanning refuses several runs of a tool in one upload. */
export function renderSarif(reports: readonly NamedReport[], { failOn }: Pick<RenderOptions, "failOn">): string {
  const all = reports.flatMap((entry) => entriesOf(entry, failOn)).sort(bySeverity);
  const entries = all.slice(0, MOST_RESULTS);
  const rules = [...groupBy(entries, ({ rule }) => rule.rule).values()].map(([{ rule }]) => descriptorOf(rule));
  const errors = reports.flatMap(({ name, report }) => {
    const shortfall = shortfallOf(report, failOn);
    if (!shortfall) return [];
    return { level: "error", message: messageOf([prefixed(name, shortfall.message), ...shortfall.details]) };
  });
  const cut = `The ${all.length - entries.length} least severe of ${all.length} results were left out.`;
  const warnings = all.length > entries.length ? [{ level: "warning", message: messageOf([cut]) }] : [];
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "mcp-conformance", version: reports[0]?.report.checker.version, rules } },
        invocations: [
          { executionSuccessful: errors.length === 0, toolExecutionNotifications: [...errors, ...warnings] },
        ],
        results: entries.map(resultOf),
      },
    ],
  });
}

function entriesOf({ name, report }: NamedReport, failOn: FailOn): Entry[] {
  // Code scanning wants a file of the repository for each result, though many a fault on the wire has none.
  const [source] = filesNamedBy(report.target, ".");
  const baseline = report.baseline && pathInside(".", report.baseline.file);
  const findings = alertsOf(report, failOn).map((alert): Entry => {
    const { severity, result, finding, revisions } = alert;
    const { level, reproduce } = result;
    const suppression = { kind: "external", status: "accepted", justification: finding.reason };
    return {
      severity,
      rule: result,
      location: finding.location ?? { file: source ?? baseline ?? FALLBACK_FILE, line: 1 },
      identity: [name, result.rule, finding.subject],
      lines: [prefixed(name, alertLine(alert)), ...adviceLines(result, finding)],
      extra: {
        suppressions: severity === "note" ? [suppression] : [],
        properties: {
          server: name,
          level,
          owner: finding.owner,
          revisions,
          reproduce,
          exchange: exchangeLines(finding.evidence),
        },
      },
    };
  });
  const stale = staleEntriesOf(report, failOn).map(({ severity, rule, subject, message }): Entry => ({
    severity,
    rule: STALE_RULE,
    location: { file: baseline ?? source ?? FALLBACK_FILE, line: 1 },
    identity: [name, STALE_RULE.rule, rule, subject],
    lines: [prefixed(name, message)],
  }));
  return [...findings, ...stale];
}

function resultOf({ severity, rule, location, identity, lines, extra }: Entry): object {
  const hash = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
  const region = { startLine: location.line, startColumn: 1, endLine: location.line, endColumn: 1 };
  // The round trip through bytes replaces lone surrogates, which a URI cannot hold.
  const uri = Buffer.from(location.file).toString().split("/").map(encodeURIComponent).join("/");
  return {
    ruleId: rule.rule,
    level: severity,
    message: messageOf(lines),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    // Code scanning reads only this key.
    partialFingerprints: { primaryLocationLineHash: `${hash}:1` },
    suppressions: [],
    ...extra,
  };
}

function descriptorOf({ rule, title, fix = title, spec }: Rule): object {
  return {
    id: rule,
    shortDescription: messageOf([title]),
    fullDescription: messageOf([title]),
    help: {
      ...messageOf(spec ? [fix, spec] : [fix]),
      markdown: withoutPlaceholders(spec ? `${prose(fix)}\n\n${spec}` : prose(fix)),
    },
    helpUri: spec,
  };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function messageOf(lines: readonly string[]): { text: string } {
  const text = lines.map(printable).join("\n");
  return { text: withoutPlaceholders(text.replace(/[\\[\]]/g, "\\$&")) };
}

function withoutPlaceholders(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}
