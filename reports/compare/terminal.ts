import type { RenderOptions } from "../formats.js";
import { indent, joinBlocks, Page } from "../terminal/page.js";
import type { Comparison } from "./comparison.js";
import { outlineOf, type Item } from "./outline.js";

const DETAILS_SHOWN = 4;
const ITEMS_SHOWN = 100;

export function renderComparisonTerminal(comparison: Comparison, options: RenderOptions): string {
  const page = new Page(options);
  const { bold, dim, green, red, yellow } = page.colors;
  const { title, sections, passed, conclusion } = outlineOf(comparison, options.failOn);
  const paint = { bad: red, unsure: yellow, good: green, aside: dim };
  const lines = ({ subject, path, text, standsOut, details }: Item): string[] => [
    ...page.bullet(`${standsOut ? "⚠ " : ""}${subject}${path ? ` ${path}` : ""}: ${text}`),
    ...indent(
      page.fold(details, DETAILS_SHOWN, ([label, value]) => [dim(page.clip(`${label}: ${value}`, 200))], "lines"),
    ),
  ];
  return joinBlocks([
    [bold(page.clip(title, 200))],
    ...sections.map(({ heading, tone, items }) => [
      paint[tone](bold(heading)),
      ...indent(page.fold(items, ITEMS_SHOWN, lines, "changes")),
    ]),
    [`${passed ? green(bold("Passed")) : red(bold("Failed"))}  ${conclusion}`],
  ]);
}
