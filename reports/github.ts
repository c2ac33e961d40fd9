import { adviceLines, alertLine, alertsOf, byRule, exchangeLines, prefixed } from "./alerts.js";
import { shortfallOf, staleEntriesOf, type Alert, type Severity } from "./alerts.js";
import { clip, printable } from "./escape.js";
import type { FailOn } from "./gate.js";
import { notesOf } from "./notes/index.js";
import type { NoteOptions } from "./notes/note.js";
import { sdkReason } from "./owners.js";
import { count, revisionList } from "./phrases.js";
import { OWNERS, type Finding, type NamedReport, type Owner } from "./report.js";
import { verdictLine } from "./verdict.js";

interface Annotation {
  readonly severity: Severity;
  readonly owner?: Owner;
  readonly title: string;
  readonly location?: Finding["location"];
  /** What is wrong and the fix, which are cut if they must be. */
  readonly essentials: readonly string[];
  /** Each is shown whole, if there is room. */
  readonly extras?: readonly string[];
}

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;
const LINES_SHOWN = 8;
/** The runner cuts a message at 4,096 characters. Counting the bytes of its escaped form stays under that. */
const LONGEST_MESSAGE = 4096;
const LINE_BREAK = "%0A";

/** GitHub shows only a step's first ten annotations of each kind, so a rule's findings share one. */
export function renderGithub(reports: readonly NamedReport[], options: NoteOptions): string {
  const { failOn } = options;
  const rank = ({ owner }: Annotation): number => (owner ? OWNERS.indexOf(owner) : -1);
  const annotations = reports.flatMap((entry) => annotationsOf(entry, failOn)).sort((a, b) => rank(a) - rank(b));
  const notes = reports.flatMap(({ name, report }) =>
    notesOf(report, options).map(({ label, lines }) => prefixed(name, `${label}: ${firstFew(lines).join(" · ")}`)),
  );
  const verdicts = reports.map(({ name, report }) => prefixed(name, verdictLine(report, failOn)));
  return `${[...annotations.map(command), ...[...notes, ...verdicts].map(printable)].join("\n")}\n`;
}

function annotationsOf({ name, report }: NamedReport, failOn: FailOn): Annotation[] {
  const annotations = byRule(alertsOf(report, failOn)).map(annotationOf);
  const stale = staleEntriesOf(report, failOn);
  if (stale[0]) {
    const essentials = firstFew(stale.map(({ message }) => message));
    annotations.unshift({ severity: stale[0].severity, title: "Stale baseline entries", essentials });
  }
  const shortfall = shortfallOf(report, failOn);
  if (shortfall) {
    const { message, details } = shortfall;
    const title = `The server could not be judged${report.results.length > 0 ? " in full" : ""}`;
    annotations.unshift({
      severity: "error",
      title,
      essentials: [message, ...details.slice(-1)],
      extras: details.slice(0, -1),
    });
  }
  return annotations.map((annotation) => ({ ...annotation, title: prefixed(name, annotation.title) }));
}

function annotationOf([first, ...others]: [Alert, ...Alert[]]): Annotation {
  const { severity, owner, result, finding } = first;
  const title = `${result.level} ${result.rule}`;
  if (owner === "sdk") {
    const line = [sdkReason(result), `(${revisionList(first.revisions)})`, result.cure].filter(Boolean).join(" ");
    return { severity, owner, title: `${title} (the SDK's)`, essentials: [line] };
  }
  const [fix = "", ...advice] = adviceLines(result, finding);
  return {
    severity,
    owner,
    title,
    location: finding.location,
    essentials: [alertLine(first), fix],
    extras: [...firstFew(others.map(alertLine)), ...advice, ...firstFew(exchangeLines(finding.evidence))],
  };
}

function firstFew(lines: readonly string[]): readonly string[] {
  const rest = lines.length - LINES_SHOWN;
  return rest > 0 ? [...lines.slice(0, LINES_SHOWN), `… and ${count(rest, "more line")}`] : lines;
}

function command({ severity, title, location, essentials, extras = [] }: Annotation): string {
  const properties = Object.entries({ title, ...location }).map(
    ([key, value]) => `${key}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  const share = LONGEST_MESSAGE / essentials.length - LINE_BREAK.length;
  let message = essentials.map((line) => escaped(line, share)).join(LINE_BREAK);
  for (const line of extras) {
    const longer = message + LINE_BREAK + escaped(line);
    if (Buffer.byteLength(longer) <= LONGEST_MESSAGE) message = longer;
  }
  return `::${COMMANDS[severity]} ${properties.join(",")}::${message}`;
}

function escaped(line: string, mostBytes = Infinity): string {
  const whole = printable(line).replaceAll("%", "%25");
  return Buffer.byteLength(whole) <= mostBytes ? whole : escaped(clip(line, Math.floor(line.length * 0.8)), mostBytes);
}
