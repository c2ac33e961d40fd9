import { kindOf, LEGEND, matrixOf, type Cell } from "../matrix.js";
import type { Report } from "../report.js";
import { indent, type Page } from "./page.js";

/** A revision's name and a gap. */
const COLUMN = 12;

export function matrixBlock(page: Page, report: Report): string[] {
  const rows = matrixOf(report);
  if (rows.length === 0) return [];
  const topicWidth = Math.max(8, ...rows.map(({ topic }) => topic.length)) + 2;
  const marks = new Set<string>(rows.flatMap(({ cells }) => cells.map(({ mark }) => mark)));
  const legend = Object.entries(LEGEND).filter(([mark]) => marks.has(mark));
  const line = (cells: Cell[]): string => cells.map((cell) => renderCell(page, cell)).join("");
  return indent([
    " ".repeat(topicWidth) + page.colors.bold(report.judged.join("  ")),
    ...rows.map(({ topic, cells }) => (topic.padEnd(topicWidth) + line(cells)).trimEnd()),
    page.colors.dim(legend.map((entry) => entry.join(" ")).join("  ")),
  ]);
}

function renderCell(page: Page, cell: Cell): string {
  const { mark, tally } = cell;
  const kind = kindOf(cell);
  const { magenta, green, dim } = page.colors;
  const paint = kind === "blocked" ? magenta : kind === "pass" ? green : kind === "skip" ? dim : page.paintLevel(kind);
  const text = `${mark} ${tally.join(" of ")}`.trimEnd();
  return paint(text) + " ".repeat(Math.max(1, COLUMN - text.length));
}
