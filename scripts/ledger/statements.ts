import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Revision } from "../../schemas/revisions.js";

/** A sentence of the specification with a capitalised MUST or SHOULD, or a list item that such a sentence leads to. */
interface Statement {
  readonly fingerprint: string;
  readonly page: string;
  /** The anchors of the headings that it stands under, outermost first. */
  readonly headings: readonly string[];
  readonly level: "MUST" | "SHOULD";
  readonly text: string;
}

export interface RevisionText {
  readonly statements: Statement[];
  /** The anchors of each page. */
  readonly anchors: Map<string, Set<string>>;
}

/** The page that stands for `schema.ts`, whose headings are its type names. */
export const SCHEMA_PAGE = "schema";

const MUST = /\b(?:MUST|REQUIRED|SHALL)\b/;
const SHOULD = /\b(?:SHOULD|RECOMMENDED)\b/;
const LIST_ITEM = /^(\s*)(?:[-*+]|\d+\.)\s+/;

export function hasProse(specRoot: string): boolean {
  return existsSync(join(specRoot, "docs/specification"));
}

export function readRevision(specRoot: string, revision: Revision): RevisionText {
  const folder = join(specRoot, "docs/specification", revision);
  const text: RevisionText = { statements: [], anchors: new Map() };
  const add = (page: string, markdown: string): void => {
    const { statements, anchors } = readPage(page, markdown);
    text.statements.push(...statements);
    text.anchors.set(page, anchors);
  };
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const page = file.replaceAll("\\", "/").replace(/\.mdx$/, "");
    // The schema page is generated from schema.ts.
    if (file.endsWith(".mdx") && page !== SCHEMA_PAGE) add(page, readFileSync(join(folder, file), "utf8"));
  }
  add(SCHEMA_PAGE, commentsAsMarkdown(readFileSync(join(specRoot, "schema", revision, "schema.ts"), "utf8")));
  return text;
}

/** Site generators differ on punctuation, so anchors are compared without it. */
export function sameAnchor(a: string, b: string): boolean {
  return a.replace(/[^a-z\d]/g, "") === b.replace(/[^a-z\d]/g, "");
}

export function readPage(page: string, markdown: string): { statements: Statement[]; anchors: Set<string> } {
  const statements: Statement[] = [];
  const anchors = new Set<string>();
  let headings: { depth: number; anchor: string }[] = [];
  /** The sentences that introduce the current list, with the indent of each. */
  let leadIns: { indent: number; text: string }[] = [];
  const blocks = blocksOf(markdown);
  for (const [position, block] of blocks.entries()) {
    const [, hashes, title = ""] = /^(#{1,6}) +(.*)/.exec(block) ?? [];
    if (hashes) {
      const anchor = plain(title.replaceAll("_", "\0"))
        .replaceAll("\0", "_")
        .toLowerCase()
        .replace(/[^\w\s-]/g, "")
        .replace(/\s+/g, "-");
      headings = [...headings.filter(({ depth }) => depth < hashes.length), { depth: hashes.length, anchor }];
      anchors.add(anchor);
      leadIns = [];
      continue;
    }
    const indent = indentOf(block);
    leadIns = leadIns.filter((leadIn) => leadIn.indent < indent);
    const sentences = block.trimStart().startsWith("|")
      ? [plain(block)]
      : sentencesOf(plain(block.replace(LIST_ITEM, "")));
    const leadIn = leadIns.at(-1)?.text;
    for (const [index, sentence] of sentences.entries()) {
      const text = index === 0 && leadIn ? `${leadIn} ${sentence}` : sentence;
      const introduces = index === sentences.length - 1 && sentence.endsWith(":");
      if (introduces) leadIns.push({ indent, text });
      const level = levelOf(sentence) ?? (/\b(?:MAY|OPTIONAL)\b/.test(sentence) ? undefined : levelOf(text));
      const carriedByItems = introduces && indentOf(blocks[position + 1] ?? "") > indent;
      if (!level || carriedByItems || sentence.startsWith("The key words")) continue;
      statements.push({
        fingerprint: fingerprintOf(text),
        page,
        headings: headings.map(({ anchor }) => anchor),
        level,
        text,
      });
    }
  }
  return { statements, anchors };
}

/** That of a list item, or -1 for any other block. */
function indentOf(block: string): number {
  return LIST_ITEM.exec(block)?.[1]?.length ?? -1;
}

function levelOf(text: string): Statement["level"] | undefined {
  if (MUST.test(text)) return "MUST";
  return SHOULD.test(text) ? "SHOULD" : undefined;
}

/** Rewrapping, emphasis, link targets and punctuation do not change it. */
function fingerprintOf(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
  return createHash("sha256").update(words).digest("hex").slice(0, 10);
}

/** Headings, paragraphs, list items and table rows, without front matter, code and component tags. */
function blocksOf(markdown: string): string[] {
  const prose = markdown
    .replaceAll("\r\n", "\n")
    .replace(/^---\n.*?\n---\n/s, "")
    .replace(/^( *)```.*?^ *``` *$/gms, "\n$1(code)\n")
    .replace(/^ *<\/?[A-Za-z][^>]*> *$/gm, "");
  return prose
    .split(/\n\s*\n(?<=\n)|\n(?= *(?:[-*+] |\d+\. |#{1,6} |\|))/)
    .map((block) => block.replace(/^\n+/, ""))
    .filter((block) => block.trim() !== "");
}

function plain(markdown: string): string {
  return markdown
    .replace(/\[([^\]]*)](?:\([^)]*\)|\[[^\]]*])/g, "$1")
    .replace(/\{@link \S+(?: \| | )([^}]*)}|\{@link ([^}]*)}/g, "$1$2")
    .replace(/\*\*|`|(?<!\w)_(?=\w[^_]*_(?!\w))|(?<=\w)_(?!\w)/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]\)?)(?<!\b(?:e\.g|i\.e|etc|vs)\.) (?=[A-Z"])/).filter(Boolean);
}

/** Each declaration becomes a heading, above its own comment and those of its fields. */
function commentsAsMarkdown(source: string): string {
  const parts = source.matchAll(
    /(?:\/\*\*((?:(?!\*\/).)*)\*\/\s*)?(?:^export (?:interface|type|const) (\w+))|\/\*\*((?:(?!\*\/).)*)\*\//gms,
  );
  return [...parts]
    .map(([, own, name, field]) => {
      const comment = (own ?? field ?? "").replace(/^ *\* ?/gm, "").replace(/^@\w+.*$|^#+ /gm, "");
      return `${name ? `## ${name}\n\n` : ""}${comment}\n`;
    })
    .join("\n");
}
