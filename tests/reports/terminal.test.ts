import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { revisionList } from "../../reports/phrases.js";
import { A, B, C, D, DIAGNOSIS, E, failure, finding, report, result, terminal } from "./made-up.js";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const occurrences = (text, part) => text.split(part).length - 1;

test("a healthy server with 190 rules in 16 topics fits a screen", () => {
  const results = [A, B, C, D, E].flatMap((revision) =>
    times(190, (n) =>
      result(`topic${n % 16}/rule${n}`, n % 16 < 14 ? "pass" : "skip", { revision, message: `reason ${n % 9}` }),
    ),
  );
  const server = { era: "dual", tools: times(14, () => ({})), prompts: [{}], observations: ["It answers early."] };
  const text = terminal(report(results, { server }), { width: 80 });
  const lines = text.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(10);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(lines[0]).toBe("Passed  168 rules passed (1.2 s)");
  expect(text).toContain("made-up 1.2.3\nstdio · 2024-11-05 to 2026-07-28 · 14 tools, 1 prompt\n");
  expect(text).toContain("It answers early.");
  expect(text).toContain("22 rules: nothing to judge");
});

test("a cell shows the worst news under its revision", () => {
  const results = [
    ...[A, B, C, D].map((revision) => result("tools/one", "pass", { revision })),
    failure("tools/two", { revision: B }),
    failure("tools/two", { revision: C, level: "SHOULD" }),
    result("tools/two", "blocked", { revision: D }),
    result("tools/two", "skip", { revision: E }),
  ];
  expect(terminal(report(results), { verbose: true })).toMatch(/tools +✓ 1 +✗ 1 of 2 +! 1 of 2 +\? 1 of 2 +–\n/);
});

test("a finding that recurs shows once, with each of its levels", () => {
  const results = [A, B, C, D, E].map((revision) =>
    failure("tools/list", {
      revision,
      level: revision === E ? "MUST" : "SHOULD",
      findings: [finding("", `The result is not valid in ${revision}.${revision === A ? " Not at all." : ""}`)],
    }),
  );
  expect(terminal(report(results), { exchanges: true }).split("\n\n")[2].trimEnd()).toBe(
    [
      "To fix",
      "✗ MUST tools/list  2026-07-28; SHOULD in 2024-11-05 to 2025-11-25",
      "  The result is not valid in 2026-07-28.",
      '  sent      {"jsonrpc":"2.0","id":1,"method":"tools/list"}',
      '  received  {"jsonrpc":"2.0","id":1,"result":{}}',
      "  fix       Put it right.",
      "  spec      https://modelcontextprotocol.io/specification/2026-07-28/basic#requests",
    ].join("\n"),
  );
});

test("a finding under only some of a rule's revisions names them", () => {
  const everywhere = finding("x", "X is wrong.");
  const results = [
    failure("tools/list", { revision: C, findings: [everywhere, finding("y", "Y is wrong.")] }),
    failure("tools/list", { revision: D, findings: [everywhere] }),
  ];
  expect(terminal(report(results))).toMatch(/• X is wrong\.\n +• Y is wrong\. \(2025-06-18\)\n/);
});

test("one fault in many tools is one finding, unless verbose", () => {
  const findings = times(30, (n) => finding(`tool "t${n}"`, `Tool "t${n}" has no schema.`));
  const value = report([failure("tools/schema", { findings })]);
  expect(terminal(value)).toMatch(/Tool "t0" has no schema\.\n +also +"t1", [^]*"t12"\s+and\s+17 more\n +fix/);
  expect(occurrences(terminal(value, { verbose: true }), "has no schema")).toBe(30);
  expect(occurrences(terminal(value, { verbose: true }), "received")).toBe(30);
});

test("many different findings are folded", () => {
  const findings = times(30, (n) => finding(`tool "t${n}"`, `Tool "t${n}" has ${n} faults.`));
  expect(terminal(report([failure("tools/schema", { findings })]))).toMatch(/3 faults\.\n +… and 26 more findings/);
});

test("exchanges and reproductions show only on request, and a long page repeats the verdict", () => {
  const value = report(times(8, (n) => failure(`a/r${n}`, { reproduce: "run --again" })));
  expect(terminal(value)).not.toMatch(/received|run --again|\nFailed/);
  for (const options of [{ exchanges: true }, { verbose: true }])
    expect(terminal(value, options)).toMatch(/received[^]*run --again[^]*\nFailed .*\n$/);
});

test("stronger failures come first, and the verdict follows --fail-on", () => {
  const value = report([failure("a/weak", { level: "COMPAT" }), failure("z/strong"), result("a/fine", "pass")]);
  expect(terminal(value)).toMatch(/^Failed {2}1 MUST failure, 1 COMPAT failure, 1 rule passed[^]*z\/strong[^]*a\/weak/);
  expect(terminal(value, { failOn: "never" })).toMatch(/Passed .*--fail-on is never/);
});

test("skips and blocks count rules, not revisions", () => {
  const results = [C, D].flatMap((revision) => [
    result("ping/answers", "pass", { revision }),
    ...times(3, (n) => result(`prompts/r${n}`, "skip", { revision, message: "prompts is not declared" })),
    result("tools/names", "blocked", { revision, message: "tools/list failed." }),
  ]);
  const text = terminal(report(results));
  expect(text).toMatch(/Not exercised +1 rule blocked: tools\/list failed\.\n +3 rules: .*declares no prompts/);
  expect(text).toContain("1 rule blocked, 1 rule passed");
});

test("a diagnosis shows once, with the exit status, stderr and fix", () => {
  const results = times(5, (n) => result(`a/r${n}`, "blocked", { message: DIAGNOSIS.message }));
  const text = terminal(report(results, { diagnosis: DIAGNOSIS, server: { era: null } }));
  expect(occurrences(text, DIAGNOSIS.message)).toBe(1);
  expect(text).toMatch(/exit +status 3\n +stderr +│ starting\n +│ Error: no API key\n +fix +Run the command by hand/);
  expect(text).toContain("No verdict");
});

test.each(["incomplete", "locked-out"])("a run that is %s shows what was judged and what was missed", (cause) => {
  const results = [failure("a/weak", { level: "SHOULD" }), result("a/fine", "pass")];
  const diagnosis = { cause, message: "The tools were missed.", fix: "Give it a key.", evidence: [] };
  expect(terminal(report(results, { diagnosis }))).toMatch(
    /^No verdict {2}1 SHOULD failure, 1 rule passed[^]*tools were missed[^]*Give it a key[^]*a\/weak/,
  );
});

test("colour changes nothing else", () => {
  const value = report([failure("a/b"), result("a/c", "pass", { revision: C })]);
  expect(terminal(value, { color: true })).not.toBe(terminal(value));
  expect(stripVTControlCharacters(terminal(value, { color: true }))).toBe(terminal(value));
});

test("a range of revisions never spans a gap", () => {
  expect(revisionList([E, A, C, D])).toBe(`${A}, ${C} to ${E}`);
  expect(revisionList([A, B, D])).toBe(`${A}, ${B}, ${D}`);
});
