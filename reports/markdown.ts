import { alertLine, alertsOf, byRule, exchangeLines, prefixed, shortfallOf, staleEntriesOf } from "./alerts.js";
import type { Alert } from "./alerts.js";
import { clip } from "./escape.js";
import { gate } from "./gate.js";
import { code, codeBlock, folded, prose, table } from "./markdown-text.js";
import { tabulate } from "./matrix.js";
import { notesOf } from "./notes/index.js";
import type { Note, NoteOptions } from "./notes/note.js";
import { headingOf, sdkReason } from "./owners.js";
import { breaksText } from "./notes/hosts.js";
import { count, locationText, revisionList, sdkNote, sdkText } from "./phrases.js";
import type { NamedReport, Report, Result } from "./report.js";
import { groupBy } from "./summary.js";
import { verdictOf } from "./verdict.js";

/** A comment holds 65,536 characters. This is in bytes, and leaves room for the closing note and a bot's own text. */
const BUDGET = 60_000;
const ITEMS_SHOWN = 8;
const MARKS = { error: "❌", warning: "⚠️", note: "☑️", passed: "✅", failed: "❌", unjudged: "❓" } as const;
const LEGEND =
  "✅ passed · ❌ fails the gate · ⚠️ fails, but is not counted · ☑️ in the baseline · ❓ blocked · – skipped";

/** In the order in which they claim room. */
const KINDS = [
  "verdict",
  "heading",
  "diagnosis",
  "error",
  "stale list",
  "summary",
  "table",
  "warning",
  "note",
] as const;
const NOUNS: Partial<Record<Block["kind"], string>> = {
  diagnosis: "diagnosis section",
  error: "failing rule",
  note: "accepted rule",
};

interface Block {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
}

export function renderMarkdown(reports: readonly NamedReport[], options: NoteOptions): string {
  if (reports.length === 0) return "This shard has no servers.\n";
  const blocks = reports.flatMap((entry) => blocksOf(entry, options));
  const dropped = new Set<Block>();
  let room = BUDGET;
  for (const block of blocks.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))) {
    const size = Buffer.byteLength(block.text) + 2;
    if (size > room) dropped.add(block);
    else room -= size;
  }
  const texts = blocks.filter((block) => !dropped.has(block)).map(({ text }) => text);
  const left = [...groupBy(dropped, ({ kind }) => NOUNS[kind] ?? kind)].map(([noun, { length }]) =>
    count(length, noun),
  );
  if (left.length > 0) texts.push(`**Left out to fit a comment:** ${left.join(", ")}. The JSON report has everything.`);
  return `${texts.join("\n\n")}\n`;
}

function blocksOf({ name, report }: NamedReport, options: NoteOptions): Block[] {
  const { failOn } = options;
  const { outcome, headline, detail, whose = "" } = verdictOf(report, failOn);
  const { server, target } = report;
  const identity = [server.name ?? "", server.version ?? ""]
    .map((text) => clip(text, 80))
    .join(" ")
    .trim();
  const shortfall = report.diagnosis && shortfallOf(report, failOn);
  const stale = staleEntriesOf(report, failOn);
  const shares = groupBy(alertsOf(report, failOn), ({ owner }) => owner);
  const blocks: (Block | undefined)[] = [
    {
      kind: "verdict",
      text: paragraphs(
        `## ${MARKS[outcome]} ${prose(prefixed(name && clip(name, 80), "MCP conformance"))}`,
        `**${headline}: ${prose(detail)}** ${prose(whose)}`.trimEnd(),
        [code(identity), code(clip(sdkText(server) ?? "", 200)), code(clip(target, 200)), server.transport]
          .filter(Boolean)
          .join(" · "),
      ),
    },
    shortfall && {
      kind: "diagnosis",
      text: paragraphs("### ❓ Diagnosis", prose(shortfall.message), codeBlock(shortfall.details)),
    },
    ...[...shares].flatMap(([owner, alerts]): Block[] => [
      { kind: "heading", text: `### ${headingOf(owner, report)}` },
      ...(owner === "sdk"
        ? [{ kind: "summary" as const, text: byRule(alerts).map(sdkItem).join("\n") }]
        : byRule(alerts).map((group) => ({ kind: group[0].severity, text: ruleSection(group) }))),
    ]),
    stale[0] && {
      kind: "stale list",
      text: paragraphs(
        `### ${MARKS[stale[0].severity]} Stale baseline entries`,
        list(stale.map(({ message }) => message)),
      ),
    },
    ...notesOf(report, options).map((note) => ({ kind: "summary" as const, text: noteSection(note) })),
    { kind: "table", text: matrix(report, new Set(gate(report, failOn).failures)) },
  ];
  return blocks.filter((block): block is Block => Boolean(block?.text));
}

function ruleSection(alerts: [Alert, ...Alert[]]): string {
  const [{ severity, result, finding }] = alerts;
  const { level, rule, fix, spec, reproduce } = result;
  const hosts = breaksText(result);
  const sdks = sdkNote(result, [finding]);
  const exchange = exchangeLines(finding.evidence);
  const body = paragraphs(
    list(alerts.map(locatedLine)),
    hosts ? `**Hosts:** ${hosts}` : "",
    `${fix ? `**Fix:** ${prose(fix)} ` : ""}[Specification](<${spec}>)${sdks ? ` · ${prose(sdks)}` : ""}`,
    exchange.length > 0 ? folded("Exchange", codeBlock(exchange)) : "",
    reproduce ? folded("Reproduce", codeBlock([reproduce])) : "",
  );
  const heading = `#### ${MARKS[severity]} ${level} ${code(rule)}`;
  return paragraphs(heading, severity === "note" ? folded(count(alerts.length, "accepted finding"), body) : body);
}

/** By what a result means for the gate. */
function locatedLine(alert: Alert): string {
  const { location } = alert.finding;
  return `${alertLine(alert)}${location ? ` at ${locationText(location)}` : ""}`;
}

function sdkItem([{ severity, result, revisions }]: [Alert, ...Alert[]]): string {
  const text = `${clip(sdkReason(result), 300)} (${revisionList(revisions)}) ${result.cure ?? ""}`;
  return `- ${MARKS[severity]} ${result.level} [${code(result.rule)}](<${result.spec}>): ${prose(text)}`;
}

function noteSection({ label, lines }: Note): string {
  const [first = "", ...rest] = lines;
  // A command is copied, so it stays in one piece.
  const body =
    label === "Next" ? `${code(first)} ${prose(rest.join(" "))}` : list(lines.map((line) => clip(line, 400)));
  return paragraphs(`### ${label}`, body);
}

function matrix(report: Report, counted: ReadonlySet<Result>): string {
  const rows = tabulate(report, [MARKS.error, MARKS.warning, MARKS.unjudged, MARKS.note], (result) => {
    if (result.status === "blocked") return MARKS.unjudged;
    if (counted.has(result)) return MARKS.error;
    return result.baseline === "accepted" ? MARKS.note : MARKS.warning;
  }).map(({ topic, cells }) => [
    prose(topic),
    ...cells.map(({ mark, tally }) => `${mark === "✓" ? MARKS.passed : mark} ${tally.join(" of ")}`.trimEnd()),
  ]);
  return rows.length === 0
    ? ""
    : folded("By topic and revision", paragraphs(table(["Topic", ...report.judged], rows), LEGEND));
}

function list(items: readonly string[]): string {
  const rest = items.length - ITEMS_SHOWN;
  const shown = rest > 0 ? [...items.slice(0, ITEMS_SHOWN), `… and ${rest} more`] : items;
  return shown.map((item) => `- ${prose(item)}`).join("\n");
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
