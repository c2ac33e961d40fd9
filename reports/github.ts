import { adviceLines, alertLine, alertsOf, byRule, bySeverity, exchangeLines, prefixed } from "./alerts.js";
import { shortfallOf, staleEntriesOf, verdictLine, type Severity } from "./alerts.js";
import { printable } from "./escape.js";
import type { RenderOptions } from "./formats.js";
import type { FailOn } from "./gate.js";
import { count } from "./phrases.js";
import type { NamedReport } from "./report.js";

interface Annotation {
  readonly severity: Severity;
  readonly title: string;
  readonly lines: readonly string[];
}

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;
const LINES_SHOWN = 8;

/** GitHub shows only a step's first ten annotations of each kind, so a rule's findings share one. */
export function renderGithub(reports: readonly NamedReport[], { failOn }: Pick<RenderOptions, "failOn">): string {
  const annotations = reports.flatMap((entry) => annotationsOf(entry, failOn)).sort(bySeverity);
  const verdicts = reports.map(({ name, report }) => printable(prefixed(name, verdictLine(report, failOn))));
  return `${[...annotations.map(command), ...verdicts].join("\n")}\n`;
}

function annotationsOf({ name, report }: NamedReport, failOn: FailOn): Annotation[] {
  const annotations: Annotation[] = [];
  const add = (severity: Severity, title: string, lines: string[]): void =>
    void annotations.push({ severity, title: prefixed(name, title), lines });
  const shortfall = shortfallOf(report, failOn);
  if (shortfall) add("error", "The server could not be judged", [shortfall.message, ...shortfall.details]);
  const stale = staleEntriesOf(report, failOn);
  if (stale[0]) add(stale[0].severity, "Stale baseline entries", firstFew(stale.map(({ message }) => message)));
  for (const alerts of byRule(alertsOf(report, failOn))) {
    const [{ severity, result, finding }] = alerts;
    add(severity, `${result.level} ${result.rule}`, [
      ...firstFew(alerts.map(alertLine)),
      ...firstFew(exchangeLines(finding.evidence)),
      ...adviceLines(result),
    ]);
  }
  return annotations;
}

function firstFew(lines: string[]): string[] {
  const rest = lines.length - LINES_SHOWN;
  return rest > 0 ? [...lines.slice(0, LINES_SHOWN), `… and ${count(rest, "more line")}`] : lines;
}

function command({ severity, title, lines }: Annotation): string {
  const property = printable(title).replace(/[%:,]/g, encodeURIComponent);
  const data = lines.map(printable).join("\n").replace(/[%\n]/g, encodeURIComponent);
  return `::${COMMANDS[severity]} title=${property}::${data}`;
}
