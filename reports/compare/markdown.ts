import type { RenderOptions } from "../formats.js";
import { code, codeBlock, folded, prose } from "../markdown-text.js";
import type { Comparison } from "./comparison.js";
import { outlineOf, type Item } from "./outline.js";

export function renderComparisonMarkdown(comparison: Comparison, { failOn }: RenderOptions): string {
  const { title, sections, conclusion } = outlineOf(comparison, failOn);
  const blocks = sections.flatMap(({ heading, items }) => [`### ${heading}`, items.map(bullet).join("\n")]);
  return `${[`## ${prose(title)}`, ...blocks, `**${conclusion}**`].join("\n\n")}\n`;
}

function bullet({ subject, path, text, standsOut, details }: Item): string {
  const line = `- ${standsOut ? "⚠️ " : ""}${named(subject)}${path ? ` ${code(path)}` : ""}: ${named(text)}`;
  const [only, second] = details;
  if (!only) return line;
  if (!second && only[0] === "now refused") return `${line}. Now refused: ${code(only[1])}`;
  if (!second) return `${line}${/[.)]$/.test(text) ? "" : "."} ${prose(only[1])}`;
  const body = folded("Details", codeBlock(details.map(([label, value]) => `${label}: ${value}`)));
  return `${line}\n${body.replace(/^(?=.)/gm, "  ")}\n`;
}

/** A quoted name that is a word of its own reads better as code. */
function named(text: string): string {
  const asCode = (word: string): string => word.replace(/^(\(?)"([\w./:-]+)"([,)]?)$/, "$1`$2`$3");
  return text
    .split(" ")
    .map((word) => (asCode(word) === word ? prose(word) : asCode(word)))
    .join(" ");
}
