import { expect, test } from "vitest";
import { applyBaseline, updateBaseline } from "../../reports/baseline.js";
import { FORMATS } from "../../reports/formats.js";
import { gate } from "../../reports/gate.js";
import { D, failure, finding, report, result, terminal } from "./made-up.js";

const RULE = "defects/exception";
const found = { ...finding('tool "page"', "It threw."), steps: [{ tool: "page", arguments: { size: 1001 } }] };
const run = (fuzz) => ({ run: { durationMs: 1, launches: 1, called: ["page"], fuzz } });
const broken = report([failure(RULE, { level: "DEFECT", findings: [found] })], run({ seed: 1, finished: true }));
const baseline = updateBaseline({ report: broken }, { failures: [], newer: [] });

test("a defect shows as a failure, and a baseline excuses it", () => {
  expect(terminal(broken)).toContain("✗ DEFECT");
  expect(gate(applyBaseline({ report: broken }, baseline, "b.json"), "must").outcome).toBe("passed");
});

test.each([
  ["the same seed", { seed: 1, finished: true }, 1],
  ["no --fuzz", undefined, 0],
  ["another seed", { seed: 2, finished: true }, 0],
  ["too little time", { seed: 1, finished: false }, 0],
])("what --fuzz found is stale only if it was looked for again: %s", (_, fuzz, stale) => {
  const clean = report([result(RULE, "pass", { level: "DEFECT" })], run(fuzz));
  expect(applyBaseline({ report: clean }, baseline, "b.json").baseline.stale).toHaveLength(stale);
});

const call = (tool, outcome, rest = {}) => ({ tool, revision: D, arguments: {}, outcome, ...rest });
const tools = ["add", "broken", "idle"].map((name) => ({ name }));

test.each(["terminal", "markdown", "html"])("the %s format has a line for each tool", async (format) => {
  const calls = [call("add", "ok"), call("add", "ok", { generated: 40 }), call("broken", "tool-error")];
  const options = { failOn: "must", verbose: false, color: false, width: 100 };
  const text = (await FORMATS[format]())(
    [{ report: report([result(RULE, "pass")], { server: { tools }, calls }) }],
    options,
  );
  for (const line of ["add: 41 ok", "broken: never succeeded, 1 tool error", "never called: idle"])
    expect(text.replaceAll("\\", "")).toContain(line);
});

test("a report that does not hold its calls says nothing of them", () => {
  expect(terminal(report([result(RULE, "pass")], { server: { tools } }))).not.toContain("never called");
});
