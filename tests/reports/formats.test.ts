import { resolve } from "node:path";
import fc from "fast-check";
import { marked } from "marked";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { printable } from "../../reports/escape.js";
import { FORMATS } from "../../reports/formats.js";
import { FAIL_ON, gate } from "../../reports/gate.js";
import { renderGithub } from "../../reports/github.js";
import { renderJunit } from "../../reports/junit.js";
import { code, prose, table } from "../../reports/markdown-text.js";
import { renderMarkdown } from "../../reports/markdown.js";
import { renderSarif } from "../../reports/sarif.js";
import { C, D, DIAGNOSIS, failure, finding, report, result } from "./made-up.js";

const MUST = { failOn: "must" };
const PIECES = ["]]>", "<b>", "</details>", "<!--", "&amp;", '"', "\0", "\u001b", "\ud800", "\uffff", "\r", "\n", " "]
  .concat([
    "::error::x",
    "##[error]",
    "%0A",
    ",",
    ":",
    "{0}",
    "[a](1)",
    "![a](b)",
    "https://a.example",
    "www.a.example",
  ])
  .concat([
    "a@b.example",
    "@someone",
    "#12",
    "`",
    "```",
    "|",
    "\\",
    "*",
    "_",
    "~",
    "# ",
    "- ",
    "1. ",
    "    ",
    "é",
    "x",
  ]);
const hostileText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((all) => all.join(""));
const forHostileText = (check) => fc.assert(fc.property(hostileText, check), { seed: 20260728, numRuns: 200 });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function saturated(text) {
  const evidence = [{ kind: "received", text }];
  const findings = [{ subject: text, message: text, evidence }];
  const accepted = [{ ...findings[0], baseline: "accepted", reason: text }];
  const results = [
    failure("a/one", { findings, fix: text, title: text, reproduce: text }),
    failure("a/two", { findings: accepted, baseline: "accepted" }),
    result("a/three", "skip", { message: text }),
    result("a/four", "blocked", { message: text }),
  ];
  const rest = {
    target: text,
    server: { name: text, version: text },
    diagnosis: { ...DIAGNOSIS, message: text, fix: text, stderr: text, evidence },
    baseline: { file: text, stale: [{ rule: text, subject: text, revisions: [D] }] },
  };
  return [{ name: text, report: report(results, rest) }];
}

const old = { ...finding("old", "Old is wrong."), baseline: "accepted", reason: "The SDK" };
const MIXED = report(
  [
    ...[C, D].map((revision) =>
      failure("a/must", { revision, reproduce: "run --again", findings: [finding("new", "New is wrong."), old] }),
    ),
    failure("a/should", { level: "SHOULD" }),
    failure("b/accepted", { baseline: "accepted", findings: [old] }),
    failure("b/newer", { baseline: "new-rule", findings: [{ ...finding("", "Newer."), baseline: "new-rule" }] }),
    result("c/pass", "pass"),
    result("c/skip", "skip"),
    result("d/blocked", "blocked"),
  ],
  { baseline: { file: "ci/my baseline.json", stale: [{ rule: "c/pass", revisions: [D] }] } },
);

function elements(xml) {
  const found = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => found.push({ tag: name, ...attributes }));
  parser.write(Buffer.from(xml).toString()).close();
  return found;
}

function tokens(markdown) {
  const found = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => void found.push(token));
  return found;
}

const sarifRun = (reports) => JSON.parse(renderSarif(reports, MUST)).runs[0];

test.each(["junit", "sarif", "github", "markdown"])("%s shows the fix and how to reproduce", async (name) => {
  const text = (await FORMATS[name]())([{ report: MIXED }], MUST);
  for (const part of ["New is wrong.", "Put it right.", "run --again", "The SDK"]) expect(text).toContain(part);
});

test.each(FAIL_ON)("under --fail-on %s, a format is red exactly when the gate is", (failOn) => {
  const reports = [
    MIXED,
    { ...MIXED, baseline: undefined },
    { ...MIXED, results: MIXED.results.slice(2) },
    { ...MIXED, results: MIXED.results.slice(2), baseline: undefined },
    report([result("a/b", "skip")]),
    report([], { diagnosis: DIAGNOSIS }),
  ];
  for (const value of reports) {
    const render = (renderer) => renderer([{ report: value }], { failOn });
    const isRed = gate(value, failOn).outcome !== "passed";
    expect(elements(render(renderJunit)).some(({ tag }) => tag === "failure" || tag === "error")).toBe(isRed);
    expect(/^::error /m.test(render(renderGithub))).toBe(isRed);
    expect(render(renderSarif).includes('"level": "error"')).toBe(isRed);
    expect(render(renderMarkdown).startsWith("## ✅")).toBe(!isRed);
  }
});

describe("junit", () => {
  test("has a suite per revision and a case per rule", () => {
    const [root, ...rest] = elements(renderJunit([{ name: "one", report: MIXED }], MUST));
    expect(root).toMatchObject({ tests: "9", failures: "3", errors: "0", skipped: "5" });
    const suites = rest.filter(({ tag }) => tag === "testsuite").map(({ name }) => name);
    expect(suites).toEqual([`one: ${C}`, `one: ${D}`, "one: baseline"]);
    expect(rest).toContainEqual({ tag: "skipped", message: "SHOULD failure, not counted by the gate: It went wrong." });
  });

  test("keeps its structure whatever the server wrote", () => {
    const tags = (text) => elements(renderJunit(saturated(text), MUST)).map(({ tag }) => tag);
    forHostileText((text) => void expect(tags(text)).toEqual(tags("plain")));
    const failed = elements(renderJunit(saturated('<a b="&">]]>\0'), MUST)).find(({ tag }) => tag === "failure");
    expect(failed.message).toBe('<a b="&">]]>\\u0000');
  });
});

describe("sarif", () => {
  test("has each finding once, under a rule with help", () => {
    const { results, tool } = sarifRun([{ report: MIXED }]);
    expect(results.map(({ ruleId, level, suppressions }) => `${level} ${ruleId} ${suppressions.length}`)).toEqual([
      "error a/must 0",
      "error baseline/stale-entry 0",
      "warning b/newer 0",
      "warning a/should 0",
      "note a/must 1",
      "note b/accepted 1",
    ]);
    expect(results[0].message.text).toContain(`${C}, ${D}`);
    for (const { ruleId } of results) expect(tool.driver.rules.find(({ id }) => id === ruleId).help.text).toBeTruthy();
  });

  test("a fingerprint depends on server, rule and subject alone", () => {
    const print = (name, rule, subject, message, revision) =>
      sarifRun([{ name, report: report([failure(rule, { revision, findings: [finding(subject, message)] })]) }])
        .results[0].partialFingerprints.primaryLocationLineHash;
    const first = print("s", "a/b", "x", "One.", C);
    expect(print("s", "a/b", "x", "Two.", D)).toBe(first);
    const others = [
      print("t", "a/b", "x", "One.", C),
      print("s", "a/c", "x", "One.", C),
      print("s", "a/b", "y", "One.", C),
    ];
    expect(others).not.toContain(first);
  });

  test("points at the line that names the tool, as an annotation does", () => {
    const findings = [{ ...finding('tool "a"', "No."), location: { file: "src/my tools.ts", line: 12 } }];
    const reports = [{ report: report([failure("a/b", { findings })], { baseline: { file: "b.json", stale: [] } }) }];
    expect(sarifRun(reports).results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "src/my%20tools.ts" },
      region: { startLine: 12 },
    });
    expect(renderGithub(reports, MUST)).toMatch(/^::error title=MUST a\/b,file=src\/my tools.ts,line=12::/);
  });

  test.each([
    [{ baseline: MIXED.baseline }, "ci/my%20baseline.json"],
    [{ baseline: MIXED.baseline, target: "tsx cli/main.ts" }, "cli/main.ts"],
    [{ baseline: { file: "../outside.json", stale: [] }, target: "tsx ./cli/main.ts" }, "cli/main.ts"],
    [{ target: `tsx "${resolve("cli/main.ts")}"` }, "cli/main.ts"],
    [{ target: "https://a.example/mcp.json" }, "README.md"],
  ])("locates %j", (rest, uri) => {
    const [{ locations }] = sarifRun([{ report: report([failure("a/b")], rest) }]).results;
    expect(locations[0].physicalLocation.artifactLocation.uri).toBe(uri);
  });

  test("keeps the 5,000 most severe results", () => {
    const weak = report([failure("a/weak", { level: "SHOULD", findings: times(5001, (n) => finding(`${n}`, "No.")) })]);
    const { results, invocations } = sarifRun([{ report: weak }, { report: report([failure("z/strong")]) }]);
    expect([results.length, results[0].ruleId]).toEqual([5000, "z/strong"]);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain("2 least severe of 5002");
  });

  test("server text forms no link or placeholder", () => {
    forHostileText((text) => {
      const { results, invocations } = sarifRun(saturated(text));
      for (const { message } of [...results, ...invocations[0].toolExecutionNotifications])
        expect(message.text.replace(/\\[\\[\]]|\{\{|\}\}/g, "")).not.toMatch(/[[\]{}]/);
    });
  });
});

describe("github", () => {
  test("an annotation stays within what the runner keeps, and has its fix", () => {
    const long = (n) => ({
      ...finding(`${n}`, "工%\0".repeat(900)),
      evidence: [{ kind: "sent", text: "x".repeat(900) }],
    });
    const value = report([failure("a/b", { findings: times(20, long), reproduce: `run ${"y".repeat(5000)}` })]);
    const message = renderGithub([{ report: value }], MUST)
      .split("\n")[0]
      .split("::")[2];
    expect(Buffer.byteLength(message)).toBeLessThanOrEqual(4096);
    expect(decodeURIComponent(message)).toMatch(/^工%.*\nFix: Put it right\.\n/);
    expect(message).not.toContain("Reproduce");
  });

  test("annotates by the gate, and ends with the verdict", () => {
    const lines = renderGithub([{ report: MIXED }], MUST)
      .trimEnd()
      .split("\n");
    expect(lines.pop()).toMatch(/^Failed: 1 MUST failure/);
    expect(lines.flatMap((line) => line.split("::")[1] ?? [])).toEqual([
      "error title=Stale baseline entries",
      "error title=MUST a/must",
      "warning title=MUST b/newer",
      "warning title=SHOULD a/should",
      "notice title=MUST a/must",
      "notice title=MUST b/accepted",
    ]);
  });

  test("server text adds no command or property, and decodes to itself", () => {
    forHostileText((text) => {
      const lines = renderGithub(saturated(text), MUST)
        .trimEnd()
        .split(/[\r\n]/);
      expect(lines).toHaveLength(6);
      for (const line of lines.splice(-2)) expect(line).not.toMatch(/^\s*::|##\[/);
      for (const line of lines) expect(line).toMatch(/^::(error|notice) title=[^:,]+::/);
      expect(decodeURIComponent(lines[2])).toContain(`Reproduce: ${printable(text)}`);
    });
  });
});

describe("markdown", () => {
  test("the matrix shows what each failure means for the gate", () => {
    const { rows } = tokens(renderMarkdown([{ report: MIXED }], MUST)).find(({ type }) => type === "table");
    expect(rows.map((row) => row.map(({ text }) => text))).toEqual([
      ["a", "❌ 1 of 1", "❌ 1 of 2"],
      ["b", "–", "⚠️ 1 of 2"],
      ["c", "–", "✅ 1"],
      ["d", "–", "❓ 1 of 1"],
    ]);
  });

  test("server text makes no markup, link or mention", () => {
    const parse = (text) => tokens(renderMarkdown(saturated(text), MUST));
    const markup = (all) => all.map(({ type }) => type).filter((type) => !["text", "codespan", "space"].includes(type));
    const expected = markup(parse("plain"));
    forHostileText((text) => {
      const all = parse(`${text}.`);
      expect(markup(all)).toEqual(expected);
      const leaves = all.filter((token) => token.type === "text" && !token.tokens);
      expect(leaves.map(({ raw }) => raw).join(" ")).not.toMatch(/[@#<]|:\/\//);
    });
  });

  test("server text stays in its cell", () => {
    forHostileText((text) => {
      const [{ rows }] = marked.lexer(table(["a", "b", "c"], [[prose(text), code(text), "end"]]));
      expect(rows.map((row) => row[2].text)).toEqual(["end"]);
    });
  });

  test("a long report fits a comment, keeps what fails the gate, and counts the rest", () => {
    const findings = times(20, (n) => finding(`${n}`, "工".repeat(900)));
    const weak = report(times(40, (n) => failure(`a/r${n}`, { level: "SHOULD", findings })));
    const text = renderMarkdown(
      [
        { name: "one", report: weak },
        { name: "two", report: MIXED },
      ],
      MUST,
    );
    expect(Buffer.byteLength(text)).toBeLessThan(65_536);
    expect(text).toContain("New is wrong.");
    expect(text).toContain(`Left out to fit a comment:** ${40 - text.match(/`a\/r\d+`/g).length} warnings`);
  });
});
