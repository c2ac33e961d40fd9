import { printable } from "./escape.js";

/** Markup, or what GitHub links by itself: a URL, address, mention, emoji name, issue or commit. */
const ACTIVE_WORD = /[\\`*_~[\]<>&|@#$]|:\S|www\.|\bGH-\d|\b[\da-f]{7,40}\b/i;
/** What opens a list or a rule, or underlines a heading, at the start of a line. */
const BLOCK_MARKER = /^(?:\d+[.)]|[-+=:]+)$/;

/**
 * Anyone's text as one line of Markdown. Words that could act become code, since GitHub finds mentions and issue
 * numbers after it has undone backslash escapes, and leaves only code alone.
 */
export function prose(text: string): string {
  return printable(text)
    .trim()
    .split(" ")
    .map((word, index) => (ACTIVE_WORD.test(word) || (index === 0 && BLOCK_MARKER.test(word)) ? code(word) : word))
    .join(" ");
}

export function code(text: string): string {
  const line = printable(text);
  if (line.trim() === "") return "";
  const ticks = backticksFor(line, 1);
  const pad = /^[` ]|[` ]$/.test(line) ? " " : "";
  return ticks + pad + line + pad + ticks;
}

export function codeBlock(lines: readonly string[]): string {
  const body = lines.map(printable).join("\n");
  const fence = backticksFor(body, 3);
  return `${fence}text\n${body}\n${fence}`;
}

/** The summary is HTML, so it must be our own words. */
export function folded(summary: string, markdown: string): string {
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

/** Cells are Markdown already. Parsers disagree on a pipe after backslashes, so no pipe is left in them. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\u007c")).join(" | ")} |`)
    .join("\n");
}

function backticksFor(text: string, fewest: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
