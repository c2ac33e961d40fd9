import type { RenderOptions } from "../formats.js";
import { notesOf } from "../notes/index.js";
import type { Report } from "../report.js";
import { hang, type Page } from "./page.js";

const LABEL_WIDTH = 15;
const LINES_SHOWN = 8;

export function notesBlock(page: Page, report: Report, options: RenderOptions): string[] {
  return notesOf(report, options).flatMap(({ label, lines, shown = LINES_SHOWN }) =>
    hang(
      page.colors.bold(label.padEnd(LABEL_WIDTH)),
      LABEL_WIDTH,
      page.fold(lines, shown, (line) => page.prose(line, LABEL_WIDTH), "lines"),
    ),
  );
}
