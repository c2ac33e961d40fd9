import { h, type ComponentChild } from "preact";
import { printable } from "../escape.js";
import type { RenderOptions } from "../formats.js";
import type { FailOn } from "../gate.js";
import { notesOf } from "../notes/index.js";
import { sharesOf } from "../owners.js";
import { count } from "../phrases.js";
import type { NamedReport, Report } from "../report.js";
import { verdictOf } from "../verdict.js";
import { failureGroup, failuresMarked, marked } from "./failures.js";
import { FILTER_SCRIPT, filterBar } from "./filters.js";
import { matrixCard } from "./matrix.js";
import { baselineCard, diagnosisCard, notesCard, profileCard, verdictBanner } from "./overview.js";
import { badge, text } from "./parts.js";
import { ruleGroup } from "./rules.js";
import { renderPage } from "./shell.js";
import { viewsCard } from "./views.js";

/** One page, with one set of filters, for any number of servers. */
export function renderHtml(reports: readonly NamedReport[], options: RenderOptions): string {
  const { failOn } = options;
  const only = reports.length === 1 ? reports[0] : undefined;
  const subject = only ? nameOf(only) : count(reports.length, "server");
  const filters = filterBar(reports.flatMap(({ report }) => report.results));
  const checker = reports[0]?.report.checker;
  return renderPage(
    { title: `${subject}: MCP conformance`, script: FILTER_SCRIPT },
    text("p", "MCP conformance report", "note"),
    only
      ? [overview(only, failOn), filters, details(only.report, options)]
      : [
          contents(reports, failOn),
          filters,
          reports.map((entry, index) =>
            h("article", { id: `server-${index}` }, overview(entry, failOn), details(entry.report, options)),
          ),
        ],
    checker && text("footer", `${checker.name} ${checker.version}`, "note"),
  );
}

function nameOf({ name, report: { server } }: NamedReport): string {
  return name || server.name || (server.era ? "Unnamed server" : "Unidentified server");
}

function contents(reports: readonly NamedReport[], failOn: FailOn): ComponentChild {
  const lines = reports.map((entry, index) => {
    const { outcome, headline, detail } = verdictOf(entry.report, failOn);
    const link = h("a", { href: `#server-${index}` }, printable(nameOf(entry)));
    return h("p", null, badge(headline, outcome), link, " ", text("span", detail, "note"));
  });
  return h("nav", { class: "card" }, text("h2", count(reports.length, "server")), lines);
}

function overview(entry: NamedReport, failOn: FailOn): ComponentChild {
  const { name, report } = entry;
  const { server, diagnosis, baseline, results } = report;
  const identity = [name && server.name, server.version].filter(Boolean).join(" ");
  const accepted = failuresMarked(results, "accepted").flatMap(({ findings }) => findings);
  return h(
    "header",
    null,
    h("h1", null, printable(nameOf(entry)), " ", text("span", identity, "note")),
    verdictBanner(report, failOn),
    diagnosis && diagnosisCard(diagnosis),
    baseline && baselineCard(baseline, accepted.length),
  );
}

function details(report: Report, { failOn, typed }: RenderOptions): ComponentChild[] {
  const { results } = report;
  return [
    sharesOf(report, marked(results)).map(({ heading, failures }) => failureGroup(heading, failures)),
    failureGroup("Newer than the baseline: warnings until --update-baseline", failuresMarked(results, "new-rule")),
    failureGroup("Accepted by the baseline", failuresMarked(results, "accepted")),
    notesCard(notesOf(report, { failOn, typed })),
    viewsCard(report),
    h("div", { class: "columns" }, profileCard(report), matrixCard(report)),
    ruleGroup("Blocked", results, "blocked"),
    ruleGroup("Skipped", results, "skip"),
    ruleGroup("Passed", results, "pass"),
  ];
}
