import { printable } from "./escape.js";

/** Indented JSON that is also safe to show in a terminal or a CI log. */
export function renderJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).split("\n").map(printable).join("\n")}\n`;
}
