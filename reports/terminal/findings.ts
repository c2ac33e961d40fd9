import { stripVTControlCharacters } from "node:util";
import { printable } from "../escape.js";
import { levelSpans, revisionList, sdkNote } from "../phrases.js";
import { isSevere, type Diagnosis, type Evidence, type Result } from "../report.js";
import type { Failure, RecurringFinding } from "../summary.js";
import { indent, type Page } from "./page.js";

const FINDINGS_SHOWN = 8;
const EVIDENCE_SHOWN = 6;
const STDERR_LINES_SHOWN = 20;
/** Above what the harness keeps, since it has already cut each message down to the part at fault. */
const LONGEST_LINE = 640;
const LONGEST_COMMAND = 2000;

/** One rule's failure, however many revisions and subjects it has. */
export function failureBlock(page: Page, { lead, results, findings }: Failure): string[] {
  const { bold, dim } = page.colors;
  const spans = levelSpans(results).map(([level, list]) => (level === lead.level ? list : `${level} in ${list}`));
  const badge = page.paintLevel(lead.level)(bold(`${isSevere(lead.level) ? "✗" : "!"} ${lead.level}`));
  const sdks = sdkNote(lead);
  const describe = (finding: RecurringFinding): string[] => {
    const scope = finding.revisions.length < results.length ? ` (${revisionList(finding.revisions)})` : "";
    const exchange = page.verbose || finding === findings[0] ? evidenceLines(page, finding.evidence) : [];
    if (findings.length === 1) return [...page.prose(finding.message + scope, 2), ...exchange];
    return [...page.bullet(finding.message + scope), ...indent(exchange)];
  };
  return [
    `${badge} ${bold(lead.rule)}  ${dim(spans.join("; "))}`,
    ...indent([
      ...page.fold(findings, FINDINGS_SHOWN, describe, "findings"),
      ...(lead.fix ? page.field("fix", lead.fix) : []),
      ...page.field("spec", lead.spec),
      ...(sdks ? page.field("sdks", sdks) : []),
      ...reproduceLines(page, results.find((result) => result.findings?.[0]?.subject === findings[0]?.subject) ?? lead),
    ]),
  ];
}

export function diagnosisBlock(page: Page, { message, evidence, exit, stderr, fix }: Diagnosis): string[] {
  return [
    page.colors.red(page.colors.bold("✗ Diagnosis")),
    ...indent([
      ...page.prose(message, 2),
      ...evidenceLines(page, evidence),
      ...(exit ? page.field("exit", exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`) : []),
      ...page.labelled("stderr", stderrLines(page, stderr ?? "")),
      ...page.field("fix", fix),
    ]),
  ];
}

/** A command that was wrapped or cut would not run, so it shows whole or not at all. */
function reproduceLines(page: Page, { reproduce }: Result): string[] {
  if (!reproduce) return [];
  const fits = page.verbose || reproduce.length <= LONGEST_COMMAND;
  return page.labelled("reproduce", [
    fits ? printable(reproduce) : page.colors.dim("a long line (--verbose shows it)"),
  ]);
}

function evidenceLines(page: Page, evidence: readonly Evidence[]): string[] {
  const render = ({ kind, text }: Evidence): string[] => page.labelled(kind, [page.clip(text, LONGEST_LINE)]);
  return page.fold(evidence, EVIDENCE_SHOWN, render, "lines");
}

/** A log's own colours and layout are noise, where in a protocol message they would be the fault. */
export function stderrLines(page: Page, stderr: string): string[] {
  const lines = stripVTControlCharacters(stderr)
    .replaceAll("\t", "  ")
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== "");
  const tail = page.verbose ? lines : lines.slice(-STDERR_LINES_SHOWN);
  return tail.map((line) => `${page.colors.dim("│")} ${page.clip(line, LONGEST_LINE)}`);
}
