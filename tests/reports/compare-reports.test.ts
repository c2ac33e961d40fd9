import { describe, expect, it } from "vitest";
import { compareReports } from "../../reports/compare/index.js";
import { failure, finding, report, result } from "./made-up.js";

describe("an empty subject", () => {
  const failing = (...subjects) =>
    report([failure("a/b", { findings: subjects.map((subject) => finding(subject, "It went wrong.")) })]);

  it.each([
    [[""], ["x", "y"], [], []],
    [["x", "y"], [""], [], []],
    [["", "x"], ["x", "y"], [], []],
    [["x"], ["x", ""], [""], []],
    [["", "x"], ["", "y"], ["y"], ["x"]],
  ])("matches what has no other match: %j to %j", async (before, after, ...expected) => {
    const { regressions, fixes } = await compareReports(failing(...before), failing(...after));
    expect([regressions, fixes].map((list) => list.map(({ subject }) => subject))).toEqual(expected);
  });
});

describe("many changed tools", () => {
  const withTools = (count, x) => {
    const tool = (_, index) => ({ name: `t${index}`, inputSchema: { type: "object", properties: { x } } });
    return report([result("a/b", "pass")], { server: { tools: Array.from({ length: count }, tool) } });
  };

  it("are all breaking, and only the first get an example", async () => {
    const { changes } = await compareReports(withTools(150, {}), withTools(150, { type: "string" }));
    expect(changes.filter(({ kind }) => kind === "breaking")).toHaveLength(150);
    expect(changes.filter((change) => "example" in change)).toHaveLength(100);
  });

  it("all get the example that decides their kind", async () => {
    const [before, after] = ["^[a-z]+$", "^[a-z]{3}$"].map((pattern) => withTools(150, { type: "string", pattern }));
    const { changes } = await compareReports(before, after);
    expect(changes.filter(({ kind }) => kind === "breaking")).toHaveLength(150);
  });

  it("let an abort from the event loop end the comparison", async () => {
    const controller = new AbortController();
    setImmediate(() => controller.abort(new Error("stopped")));
    const comparing = compareReports(withTools(20_000, {}), withTools(20_000, { type: "string" }), controller.signal);
    await expect(comparing).rejects.toThrow("stopped");
  });
});
