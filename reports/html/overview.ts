import { stripVTControlCharacters } from "node:util";
import { h, type ComponentChild } from "preact";
import { printable } from "../escape.js";
import { gate, type FailOn } from "../gate.js";
import { baselineState, count } from "../phrases.js";
import type { BaselineOutcome, Diagnosis, Report } from "../report.js";
import { Page } from "../terminal/page.js";
import { verdictBlock } from "../terminal/verdict.js";
import { bullets, exchange, fields, text } from "./parts.js";

const PLAIN_PAGE = new Page({ color: false, verbose: true, width: Infinity });

/** The terminal's own words, so that the two cannot disagree. */
export function verdictOf(report: Report, failOn: FailOn): { outcome: string; headline: string; detail: string } {
  const [headline = "", detail = ""] = verdictBlock(PLAIN_PAGE, report, failOn).at(-1)?.split("  ") ?? [];
  return { outcome: gate(report, failOn).outcome, headline, detail };
}

export function verdictBanner(report: Report, failOn: FailOn): ComponentChild {
  const { outcome, headline, detail } = verdictOf(report, failOn);
  return h("p", { class: `verdict ${outcome}` }, text("strong", headline), " ", text("span", detail));
}

export function profileCard({ server, target, run }: Report): ComponentChild {
  const { tools, prompts, resources, resourceTemplates } = server;
  const lists = { tool: tools, prompt: prompts, resource: resources, "resource template": resourceTemplates };
  const offers = Object.entries(lists).flatMap(([noun, { length }]) => (length > 0 ? count(length, noun) : []));
  const joined = (items: readonly string[]): string => printable(items.join(", "));
  return h(
    "section",
    { class: "card" },
    h("h2", null, "Server"),
    fields([
      ["target", text("code", target)],
      ["transport", server.transport],
      ["era", server.era],
      ["speaks", joined(server.revisions)],
      ["not asked", joined(server.unasked)],
      ["declares", joined(Object.keys(server.capabilities))],
      ["offers", joined(offers)],
      ["tools called", joined(run.called ?? [])],
      ["observed", bullets(server.observations)],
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
