import { h, type ComponentChild } from "preact";
import type { RenderOptions } from "../formats.js";
import { badge, fields, text } from "../html/parts.js";
import { renderPage } from "../html/shell.js";
import type { Comparison } from "./comparison.js";
import { outlineOf, type Item } from "./outline.js";

const TONES = { bad: "failed", unsure: "blocked", good: "passed", aside: "skip" } as const;
const STYLES = ".changes { padding-left: 1.2em } .changes > li { margin: .4em 0; overflow-wrap: anywhere }";

export function renderComparisonHtml(comparison: Comparison, { failOn }: RenderOptions): string {
  const { title, sections, passed, conclusion } = outlineOf(comparison, failOn);
  const cards = sections.map(({ heading, tone, items }) =>
    h(
      "section",
      { class: "card" },
      h("h2", null, heading, " ", badge(String(items.length), TONES[tone])),
      h("ul", { class: "changes" }, ...items.map(listItem)),
    ),
  );
  const verdict = h(
    "p",
    { class: `verdict ${passed ? "passed" : "failed"}` },
    text("strong", passed ? "Passed" : "Failed"),
    " ",
    conclusion,
  );
  return renderPage({ title, styles: STYLES }, text("h1", title), verdict, ...cards);
}

function listItem({ subject, path, text: said, standsOut, details }: Item): ComponentChild {
  const values =
    details.length > 0 &&
    h(
      "details",
      null,
      text("summary", "Details"),
      fields(details.map(([label, value]) => [label, text("pre", value)])),
    );
  return h(
    "li",
    null,
    standsOut && badge("Look at this", "failed"),
    " ",
    text("strong", subject),
    " ",
    path && text("code", path),
    " ",
    text("span", said),
    values,
  );
}
