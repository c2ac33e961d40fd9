import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { cut } from "../../harness/basics/json.js";
import { Shell } from "../../harness/reproduce/shell.js";
import { commandSecrets, masker } from "../../harness/secrets/index.js";
import { printable, xmlText } from "../../reports/escape.js";
import { renderJson } from "../../reports/json.js";
import { code, codeBlock, prose } from "../../reports/markdown-text.js";
import { anyJson, awkwardText, holds, textOf } from "./fuzzing.js";

describe("sh", () => {
  // Nothing can be started from it, should quoting fail.
  const sh = (script, env = {}) =>
    execFileSync("/bin/sh", ["-c", script], { env: { PATH: "/nonexistent", ...env }, encoding: "utf8" });
  const pieces = [
    ...Array.from("\"'`\\$%!*~#;= \t\r\n-é😀"),
    "$(x)",
    "${A}",
    "%s",
    "\\n",
    "\\c",
    "\\0",
    "::",
    "##[",
    " ".repeat(100),
  ];
  const text = textOf(pieces).map((any) => any.replaceAll("\0", ""));
  const texts = fc.array(text, { minLength: 10, maxLength: 10 });

  test("reads each word back, and each printed text", () =>
    holds(
      fc.property(texts, (all) => {
        const shell = new Shell([]);
        const script = all.map((one) => `printf '%s\\0' ${shell.word(one)}; ${shell.print(one)}; printf '\\0'`);
        expect(script.join()).toMatch(/^[ -~]*$/);
        expect(sh(script.join("\n")).split("\0")).toEqual([
          ...all.flatMap((one) => [one.replace(/\n+$/, ""), one]),
          "",
        ]);
      }),
      20,
    ));

  test("puts a secret back from its variable", () =>
    holds(
      fc.property(texts, text, (all, inner) => {
        const value = `s3cr${inner}3t`;
        const shell = new Shell([{ name: "KEY", value }]);
        const script = `${shell.printLines(all.map((one) => one + value))}; printf %s ${shell.word(all.join(value) + value)}`;
        expect(script).not.toContain("s3cr");
        expect(sh(script, { KEY: value })).toBe(
          all.map((one) => `${one}${value}\n`).join("") + all.join(value) + value,
        );
      }),
      20,
    ));
});

describe("secrets", () => {
  const value = textOf([...Array.from('"\\$&/+= Aaé😀'), "$&"], 6).map(
    (inner) => `Zq7x${inner.replaceAll("…", "")}9wKj`,
  );
  const spelling = fc.constantFrom(
    (text) => text,
    (text) => JSON.stringify(text).slice(1, -1),
    encodeURIComponent,
  );
  const LEAK = /Zq7x|9wKj/;

  test("are masked in each spelling", () =>
    holds(
      fc.property(value, spelling, fc.array(awkwardText), (secret, spell, around) => {
        expect(masker([{ name: "KEY", value: secret }])(around.join(spell(secret)))).toBe(around.join("[masked KEY]"));
      }),
    ));

  test("are masked where a text was cut at either end", () =>
    holds(
      fc.property(value, spelling, fc.nat(30), fc.nat(30), (secret, spell, start, length) => {
        const text = spell(secret);
        const excerpt = `…${text.slice(start)} and ${cut(text, length)}`;
        expect(masker([{ name: "KEY", value: secret }])(excerpt)).not.toMatch(LEAK);
      }),
    ));

  test("are found behind a flag or variable that is named like one", () => {
    const lead = fc.constantFrom("--api-key ", "--token=", "-password ", "API_KEY=", "-e A_SECRET=", "x?a=1&key=");
    const before = fc.constantFrom("", "node a-b.js ", "run --verbose ", "run --port 1 ", "run -- ");
    return holds(
      fc.property(
        before,
        lead,
        fc.constantFrom("", "'", '"'),
        fc.stringMatching(/^\w{4,9}$/),
        (start, name, mark, word) => {
          const found = commandSecrets({ run: `${start}${name}${mark}z${word}${mark} --next 1`, env: {} });
          expect(found.map((secret) => secret.value)).toContain(`z${word}`);
        },
      ),
    );
  });
});

describe("escaping", () => {
  test("JSON comes back the same", () =>
    holds(
      fc.property(anyJson, (value) => {
        expect(JSON.stringify(JSON.parse(renderJson(value)))).toBe(JSON.stringify(value));
      }),
    ));

  test("an XML parser reads the printable text back", () =>
    holds(
      fc.property(awkwardText, (text) => {
        const read = [];
        const parser = new SaxesParser();
        parser.on("opentag", ({ attributes }) => read.push(attributes.b));
        parser.on("text", (content) => read.push(content));
        parser.write(`<a b="${xmlText(text)}">.${xmlText(text)}</a>`).close();
        const expected = printable(text).replaceAll("\uffff", "\\uffff").replaceAll("\ufffe", "\\ufffe");
        expect(read).toEqual([expected, `.${expected}`]);
      }),
    ));

  const markdownText = textOf([
    ...Array.from("`*_~[]()<>!#-+=|\\&:@.1a   "),
    "```",
    "http://a.b",
    "www.a.b",
    "&amp;",
    "\n",
    "\u00a0",
  ]);
  const typesIn = (tokens) => tokens.flatMap(({ type, tokens: inner = [] }) => [type, ...typesIn(inner)]);
  const shownBy = (tokens) => tokens.map(({ text, tokens: inner }) => (inner ? shownBy(inner) : text)).join("");

  test("a Markdown parser finds only text and code in prose, and the same words", () =>
    holds(
      fc.property(markdownText, (text) => {
        const tokens = marked.lexer(prose(text));
        expect(typesIn(tokens).filter((type) => !["paragraph", "text", "codespan"].includes(type))).toEqual([]);
        expect(shownBy(tokens)).toBe(printable(text).trim());
      }),
      1000,
    ));

  test("a Markdown parser finds one span or block of code", () =>
    holds(
      fc.property(markdownText, (text) => {
        fc.pre(text.trim() !== "");
        expect(marked.Lexer.lexInline(code(text))).toMatchObject([{ type: "codespan", text: printable(text) }]);
        expect([...marked.lexer(codeBlock([text]))]).toMatchObject([{ type: "code", text: printable(text) }]);
      }),
    ));
});
