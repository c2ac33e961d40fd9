import { h, type ComponentChild } from "preact";
import { printable } from "../escape.js";
import { sdkReason } from "../owners.js";
import { breaksText } from "../notes/hosts.js";
import { locationText, revisionList, sdkNote, spanText } from "../phrases.js";
import type { BaselineMark, Result } from "../report.js";
import { failuresOf, withFindings, type Failure, type RecurringFinding } from "../summary.js";
import { filteredBy } from "./filters.js";
import { badge, exchange, fields, specLink, text } from "./parts.js";

const MARK_LABELS = { accepted: "accepted", "new-rule": "new rule" } as const;

/** Marks are per finding and revision, so one rule can be partly accepted and partly not. */
export function failuresMarked(results: readonly Result[], mark?: BaselineMark): Failure[] {
  return failuresOf(marked(results, mark));
}

export function marked(results: readonly Result[], mark?: BaselineMark): Result[] {
  return withFindings(results, ({ baseline }) => baseline === mark).map((result) => ({ ...result, baseline: mark }));
}

export function failureGroup(heading: string, failures: readonly Failure[]): ComponentChild {
  return failures.length > 0 && h("section", { class: "group" }, text("h2", heading), failures.map(failureCard));
}

function failureCard(failure: Failure): ComponentChild {
  const { lead, results, findings } = failure;
  const isSdks = findings.every(({ owner }) => owner === "sdk");
  const reproduce = results.find((result) => result.reproduce)?.reproduce;
  return h(
    "details",
    { class: `rule card flagged ${lead.level}`, open: lead.baseline !== "accepted" && !isSdks, ...filteredBy(results) },
    h(
      "summary",
      null,
      badge(lead.level, lead.level),
      lead.baseline && badge(MARK_LABELS[lead.baseline], "skip"),
      text("code", lead.rule, "id"),
      isSdks && text("span", `${sdkReason(lead)} ${lead.cure ?? ""}`),
      text("span", spanText(failure), "note"),
    ),
    text("p", lead.title, "note"),
    findings.map((finding) => findingBlock(finding, failure)),
    fields([
      ["hosts", breaksText(lead)],
      ["fix", lead.fix && printable(lead.fix)],
      ["spec", specLink(lead.spec)],
      ["sdk", printable(sdkNote(lead, findings) ?? "")],
      [
        "reproduce",
        reproduce && h("details", null, text("summary", "A shell line", "note"), text("pre", reproduce, "command")),
      ],
    ]),
  );
}

function findingBlock(finding: RecurringFinding, { results }: Failure): ComponentChild {
  const { message, revisions, reason, evidence, location } = finding;
  const scope = revisions.length < results.length && text("span", ` (${revisionList(revisions)})`, "note");
  return h(
    "div",
    { class: "finding", ...filteredBy(results.filter(({ revision }) => revisions.includes(revision))) },
    h("p", null, printable(message), scope),
    fields([
      ["where", location && text("code", locationText(location))],
      ["reason", reason && printable(reason)],
    ]),
    evidence.length > 0 && h("details", null, text("summary", "Exchange", "note"), exchange(evidence)),
  );
}
