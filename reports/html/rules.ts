import { h, type ComponentChild } from "preact";
import { count, revisionList } from "../phrases.js";
import type { Result, Status } from "../report.js";
import { groupBy, rulesOf } from "../summary.js";
import { filteredBy } from "./filters.js";
import { specLink, STATUS_MARKS, text } from "./parts.js";

/** One line a rule. Those that were blocked or skipped are listed under the reason. */
export function ruleGroup(heading: string, results: readonly Result[], status: Status): ComponentChild {
  const matching = results.filter((result) => result.status === status);
  const lists = [...groupBy(matching, ({ message }) => (status === "pass" ? "" : message))].map(([reason, group]) =>
    h(
      "div",
      { class: "group" },
      reason && text("h3", reason),
      h("ul", { class: "rules" }, [...groupBy(group, ({ rule }) => rule).values()].map(ruleLine)),
    ),
  );
  const summary = h(
    "summary",
    null,
    text("h2", heading),
    text("span", count(rulesOf(matching).length, "rule"), "note total"),
  );
  return lists.length > 0 && h("details", { class: "group card", open: status === "blocked" }, summary, lists);
}

function ruleLine(results: readonly [Result, ...Result[]]): ComponentChild {
  const { rule, title, spec, status } = results.reduce((a, b) => (b.revision > a.revision ? b : a));
  const levels = [...new Set(results.map(({ level }) => level))].join(", ");
  return h(
    "li",
    { class: `rule ${status}`, ...filteredBy(results) },
    text("span", STATUS_MARKS[status], "mark"),
    h("code", null, specLink(spec, rule)),
    text("span", title),
    text("span", `${levels} · ${revisionList(results.map(({ revision }) => revision))}`, "note"),
  );
}
