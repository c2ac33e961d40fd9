import type { FormatTable } from "../formats.js";
import type { Comparison } from "./comparison.js";

/** Every `--format` of `compare`. */
export const COMPARISON_FORMATS = {
  terminal: async () => (await import("./terminal.js")).renderComparisonTerminal,
  json: async () => (await import("../json.js")).renderJson,
  markdown: async () => (await import("./markdown.js")).renderComparisonMarkdown,
  html: async () => (await import("./html.js")).renderComparisonHtml,
} as const satisfies FormatTable<Comparison>;
