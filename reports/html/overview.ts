import { stripVTControlCharacters } from "node:util";
import { h, type ComponentChild } from "preact";
import { printable } from "../escape.js";
import type { FailOn } from "../gate.js";
import type { Note } from "../notes/note.js";
import { baselineState, offerText, sdkText } from "../phrases.js";
import type { BaselineOutcome, Diagnosis, Report } from "../report.js";
import { verdictOf } from "../verdict.js";
import { bullets, exchange, fields, text } from "./parts.js";

export function verdictBanner(report: Report, failOn: FailOn): ComponentChild {
  const { outcome, headline, detail, whose } = verdictOf(report, failOn);
  return h(
    "p",
    { class: `verdict ${outcome}` },
    text("strong", headline),
    " ",
    text("span", whose ? `${detail}. ${whose}` : detail),
  );
}

export function notesCard(notes: readonly Note[]): ComponentChild {
  const rows = notes.map(({ label, lines }) => [label, lines.map((line) => text("div", line))] as const);
  return notes.length > 0 && h("section", { class: "card" }, fields(rows));
}

export function profileCard({ server, target, run }: Report): ComponentChild {
  const joined = (items: readonly string[]): string => printable(items.join(", "));
  return h(
    "section",
    { class: "card" },
    h("h2", null, "Server"),
    fields([
      ["target", text("code", target)],
      ["transport", server.transport],
      ["sdk", server.sdk && printable(`${sdkText(server)}: ${server.sdk.evidence}`)],
      ["era", server.era],
      ["speaks", joined(server.revisions)],
      ["not asked", joined(server.unasked)],
      ["declares", joined(Object.keys(server.capabilities))],
      ["offers", offerText(server)],
      ["tools called", joined(run.called ?? [])],
    ]),
  );
}

export function diagnosisCard({ message, evidence, exit, stderr = "", fix }: Diagnosis): ComponentChild {
  const log = stripVTControlCharacters(stderr).replaceAll("\t", "  ").trimEnd();
  return h(
    "section",
    { class: "card flagged fail" },
    h("h2", null, "Diagnosis"),
    text("p", message),
    exchange(evidence),
    fields([
      ["exit", exit && (exit.signal ? `signal ${exit.signal}` : `status ${exit.code}`)],
      [
        "stderr",
        log &&
          h(
            "pre",
            null,
            log
              .split(/[\r\n]+/)
              .map(printable)
              .join("\n"),
          ),
      ],
      ["fix", printable(fix)],
    ]),
  );
}

export function baselineCard(baseline: BaselineOutcome, accepted: number): ComponentChild {
  const { file, stale } = baseline;
  const entries = stale.map(
    ({ rule, subject, revisions }) => `${rule}${subject ? ` for ${subject}` : ""} (${revisions.join(", ")})`,
  );
  return h(
    "section",
    { class: stale.length > 0 ? "card flagged fail" : "card" },
    h("h2", null, "Baseline"),
    h("p", null, text("code", file), ` ${baselineState(baseline, accepted)}`),
    stale.length > 0 && h("p", null, "These entries no longer fail. Remove them with --update-baseline."),
    bullets(entries),
  );
}
