import fc from "fast-check";
import { expect, test } from "vitest";
import { printable } from "../../reports/escape.js";
import { renderJson } from "../../reports/json.js";
import { DIAGNOSIS, failure, report, result, terminal } from "./made-up.js";

const PIECES = ["\u001b[2J", "\u009b", "\u202e", "\u2066", "\u2028", "\u0085", "\r", "\n", "\0", "\u007f", "\ud800"]
  .concat([" ", "\u00a0", ":", "::error::x", "#", "[", "##[error]", "##vso[task", "##teamcity[", "\\", '"'])
  .concat(["\u{e0041}", "é", "x".repeat(37)]);
const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));
const SEEDED = { seed: 20260728, numRuns: 300 };

function expectInert(output) {
  for (const line of output.split("\n")) {
    expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028]/u);
    expect(line).not.toMatch(/^\s*::|##(vso|teamcity)?\[/);
  }
}

test("ordinary text is left alone", () => {
  const text = 'naïve 工具 👩‍💻 std::vector "C:\\dir" ## Heading [link]';
  expect(printable(text)).toBe(text);
});

test("what is escaped stays legible", () => {
  expect(printable("\ufeffa\r\n\u001b[0m")).toBe("\\ufeffa\\r\\n\\u001b[0m");
});

test("no server text acts on a terminal or a CI runner", () => {
  const property = fc.property(awkwardText, fc.boolean(), fc.integer({ min: 40, max: 120 }), (text, verbose, width) => {
    const evidence = [{ kind: "received", text }];
    const findings = [{ subject: text, message: text, evidence }];
    const results = [
      failure("a/one", { findings }),
      failure("a/two", { findings: [...findings, { subject: "", message: `${text}.`, evidence }] }),
      result("a/three", "skip", { message: text }),
      result("a/four", "blocked", { message: text }),
    ];
    const server = { name: text, version: text, observations: [text] };
    for (const diagnosis of [undefined, { ...DIAGNOSIS, message: text, fix: text, stderr: text, evidence }]) {
      expectInert(terminal(report(results, { server, diagnosis, target: text }), { verbose, width }));
    }
  });
  fc.assert(property, SEEDED);
});

test("JSON is inert too, and parses back to the same value", () => {
  const property = fc.property(awkwardText, (text) => {
    const value = { [text]: [text] };
    expectInert(renderJson(value));
    expect(JSON.parse(renderJson(value))).toEqual(value);
  });
  fc.assert(property, SEEDED);
});
