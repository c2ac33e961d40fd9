import { printable } from "../escape.js";
import { breaksText } from "../notes/hosts.js";
import { locationText, revisionList, sdkNote, spanText } from "../phrases.js";
import { isSevere, itemIn, type Evidence, type Level, type Result } from "../report.js";
import { groupBy, type Failure, type RecurringFinding } from "../summary.js";
import { indent, type Page } from "./page.js";

const FINDINGS_SHOWN = 4;
const NAMES_SHOWN = 12;
const EVIDENCE_SHOWN = 6;
/** Above what the harness keeps, since it has already cut each message down to the part at fault. */
export const LONGEST_LINE = 640;

export function badgeOf(page: Page, level: Level): string {
  return page.paintLevel(level)(page.colors.bold(`${isSevere(level) ? "✗" : "!"} ${level}`));
}

/** One rule's failure, however many revisions and subjects it has: what, where and the fix, and in full the proof. */
export function failureBlock(page: Page, failure: Failure, inFull = true): string[] {
  const { lead, results, findings } = failure;
  const replayed = results.find((result) => result.reproduce);
  const groups = inFull ? findings.map((finding) => [finding] as const) : [...groupBy(findings, likenessOf).values()];
  const describe = ([finding, ...alike]: readonly [RecurringFinding, ...RecurringFinding[]]): string[] => {
    const scope = finding.revisions.length < results.length ? ` (${revisionList(finding.revisions)})` : "";
    const details = [
      ...(finding.location ? page.field("where", locationText(finding.location)) : []),
      ...(alike.length > 0 ? page.field("also", namesOf(alike)) : []),
      // A stack trace is the shortest way to the fix.
      ...evidenceLines(
        page,
        finding.evidence.filter(({ kind }) => inFull || kind === "stderr"),
      ),
      ...(inFull && finding.reproduce !== replayed?.reproduce ? reproduceLines(page, finding) : []),
    ];
    if (groups.length === 1) return [...page.prose(finding.message + scope, 2), ...details];
    return [...page.bullet(finding.message + scope), ...indent(details)];
  };
  const hosts = breaksText(lead);
  const sdk = sdkNote(lead, findings);
  return [
    `${badgeOf(page, lead.level)} ${page.colors.bold(lead.rule)}  ${page.colors.dim(spanText(failure))}`,
    ...indent([
      ...page.fold(groups, FINDINGS_SHOWN, describe, "findings"),
      ...(hosts ? page.field("hosts", hosts) : []),
      ...(lead.fix ? page.field("fix", lead.fix) : []),
      ...(sdk ? page.field("sdk", sdk) : []),
      ...(inFull ? [...page.field("spec", lead.spec), ...reproduceLines(page, replayed)] : []),
    ]),
  ];
}

/** Findings that say the same of several tools, prompts or resources are one cause. */
function likenessOf({ subject, message, revisions }: RecurringFinding): string {
  const name = itemIn(subject);
  return JSON.stringify([name ? message.replaceAll(name, "") : subject, revisions]);
}

function namesOf(findings: readonly RecurringFinding[]): string {
  const names = [...new Set(findings.map(({ subject }) => itemIn(subject)))];
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

/** A command that was wrapped or cut would not run, so it shows whole. */
function reproduceLines(page: Page, result: Pick<Result, "reproduce"> | undefined): string[] {
  return result?.reproduce ? page.labelled("reproduce", [printable(result.reproduce)]) : [];
}

export function evidenceLines(page: Page, evidence: readonly Evidence[]): string[] {
  const render = ({ kind, text }: Evidence): string[] => page.labelled(kind, [page.clip(text, LONGEST_LINE)]);
  return page.fold(evidence, EVIDENCE_SHOWN, render, "lines");
}
