import { h, type ComponentChild, type ComponentChildren } from "preact";
import { printable } from "../escape.js";
import type { Evidence, Status } from "../report.js";

export const STATUS_WORDS = { fail: "failed", blocked: "blocked", pass: "passed", skip: "skipped" } as const;
export const STATUS_MARKS: Record<Status, string> = { fail: "✗", blocked: "?", pass: "✓", skip: "–" };

/** An element that holds anyone's text, with its invisible characters made visible. */
export function text(tag: string, content: string, className?: string): ComponentChild {
  return h(tag, { class: className }, printable(content));
}

/** `tone` is a class that sets a colour: a level, a status or an outcome. */
export function badge(label: string, tone: string): ComponentChild {
  return text("span", label, `badge ${tone}`);
}

/** Labelled values. One that is absent has no row. */
export function fields(rows: readonly (readonly [string, ComponentChildren])[]): ComponentChild {
  const filled = rows.filter(([, value]) => value);
  return (
    filled.length > 0 && h("dl", null, ...filled.flatMap(([label, value]) => [text("dt", label), h("dd", null, value)]))
  );
}

export function bullets(items: readonly string[]): ComponentChild {
  return items.length > 0 && h("ul", null, ...items.map((item) => text("li", item)));
}

export function exchange(evidence: readonly Evidence[]): ComponentChild {
  return fields(evidence.map(({ kind, text: line }) => [kind, text("pre", line)]));
}

export function specLink(url: string, label = url): ComponentChild {
  if (!url.startsWith("https://")) return text("span", label);
  return h("a", { href: printable(url), rel: "noreferrer" }, printable(label));
}
