import picocolors from "picocolors";
import { printable } from "../escape.js";
import type { RenderOptions } from "../formats.js";
import type { Level } from "../report.js";

type Paint = (text: string) => string;

const LABEL_WIDTH = 10;
const LEVEL_COLORS = { MUST: "red", DEFECT: "red", SHOULD: "yellow", COMPAT: "cyan" } as const;
/** The most characters of one message that show without `--verbose`. */
const LONGEST_PROSE = 700;

/** Lays out text for a terminal. Whatever `prose` and `clip` are given comes back escaped. */
export class Page {
  readonly colors;
  readonly verbose: boolean;
  readonly #width: number;

  constructor({ color, verbose, width }: Pick<RenderOptions, "color" | "verbose" | "width">) {
    this.colors = picocolors.createColors(color);
    this.verbose = verbose;
    this.#width = width;
  }

  paintLevel(level: Level): Paint {
    return this.colors[LEVEL_COLORS[level]];
  }

  /** Wraps at spaces, leaving `margin` columns free. A long word such as a link stays whole. */
  prose(text: string, margin: number): string[] {
    const lines: string[] = [];
    for (const word of this.clip(text, LONGEST_PROSE).split(" ")) {
      const last = lines.at(-1);
      if (last === undefined || last.length + 1 + word.length > this.#width - margin) lines.push(word);
      else lines[lines.length - 1] = `${last} ${word}`;
    }
    return lines;
  }

  /** One line of at most `length` characters, or all of it with `--verbose`. */
  clip(text: string, length: number): string {
    const line = printable(text);
    return this.verbose || line.length <= length ? line : `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
  }

  /** As much as fits on one line, leaving `margin` columns free. */
  line(text: string, margin: number): string {
    return this.clip(text, Math.max(this.#width - margin, 20));
  }

  /** Lines beside a label, as in `fix  Answer with…`. */
  labelled(label: string, lines: readonly string[]): string[] {
    return hang(this.colors.dim(label.padEnd(LABEL_WIDTH)), LABEL_WIDTH, lines);
  }

  /** Prose beside a label. */
  field(label: string, text: string): string[] {
    return this.labelled(label, this.prose(text, LABEL_WIDTH + 4));
  }

  bullet(text: string): string[] {
    return hang(this.colors.dim("• "), 2, this.prose(text, 4));
  }

  /** The first `limit` items and a line that counts the rest. That line never stands for a single item. */
  fold<Item>(items: readonly Item[], limit: number, render: (item: Item) => string[], noun: string): string[] {
    if (this.verbose || items.length <= limit + 1) return items.flatMap(render);
    const rest = this.colors.dim(`… and ${items.length - limit} more ${noun} (--verbose shows all)`);
    return [...items.slice(0, limit).flatMap(render), rest];
  }

  /** A heading over indented lines, or nothing when there are no lines. */
  section(heading: string, lines: readonly string[]): string[] {
    return lines.length === 0 ? [] : [this.colors.bold(heading), ...indent(lines)];
  }
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** Joins blocks of lines with one blank line between them. */
export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  const filled = blocks.filter((block) => block.length > 0);
  return `${filled.map((block) => block.join("\n")).join("\n\n")}\n`;
}

export function hang(prefix: string, width: number, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? prefix : " ".repeat(width)) + line);
}
