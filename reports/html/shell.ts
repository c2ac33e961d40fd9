import { createHash } from "node:crypto";
import { h, type ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { printable } from "../escape.js";
import { STYLES } from "./styles.js";

interface Shell {
  readonly title: string;
  /** These two go into the page unescaped, so they must be constants. */
  readonly script?: string;
  readonly styles?: string;
}

/** A whole document. Its policy allows its own style sheet and script, by hash, and nothing else. */
export function renderPage({ title, script, styles = "" }: Shell, ...body: ComponentChildren[]): string {
  const sheet = STYLES + styles;
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(sheet)}`,
    ...(script ? [`script-src ${hashOf(script)}`] : []),
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = h(
    "head",
    null,
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: policy.join("; ") }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("meta", { name: "referrer", content: "no-referrer" }),
    h("title", null, printable(title)),
    h("style", { dangerouslySetInnerHTML: { __html: sheet } }),
  );
  const behaviour = script && h("script", { dangerouslySetInnerHTML: { __html: script } });
  const page = h("html", { lang: "en" }, head, h("body", null, h("main", null, body), behaviour));
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
