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

describe("a tool that is gone", () => {
  const tool = (name, description, ...parameters) => ({
    name,
    description,
    inputSchema: { type: "object", properties: Object.fromEntries(parameters.map((key) => [key, {}])) },
  });
  const offering = (tools) => report([result("a/b", "pass")], { server: { tools } });

  it.each([
    [[tool("read", "Reads.", "path")], [tool("fetch", "Reads.", "path")], ['breaking "read" renamed to "fetch"']],
    [[tool("a", undefined, "path")], [tool("b", undefined, "path")], ['breaking "a" renamed to "b"']],
    [
      [tool("readFile", "Old words.")],
      [tool("read_file", "New words.")],
      ['breaking "readFile" renamed to "read_file"', 'review "readFile" description changed'],
    ],
    [
      [tool("get_a", "Call get_a first.")],
      [tool("get_b", "Call get_b first.")],
      ['breaking "get_a" renamed to "get_b"', 'review "get_a" description changed'],
    ],
  ])("is a rename where one new tool is its like: %#", async (before, after, expected) => {
    const { changes } = await compareReports(offering(before), offering(after));
    const lines = changes.map(({ kind, subject, path, message }) => [kind, subject.slice(5), path, message]);
    expect(lines.map((words) => words.filter(Boolean).join(" "))).toEqual(expected);
  });

  it.each([
    [[tool("create", "Creates one.", "id")], [tool("delete", "Deletes one.", "id")], ["removed", "added"]],
    [[tool("a")], [tool("b")], ["removed", "added"]],
    [[tool("a", "Same.")], [tool("b", "Same."), tool("c", "Same.")], ["removed", "added", "added"]],
    [
      [tool("a", "Same."), tool("k", "Same.")],
      [tool("b", "Same."), tool("k", "Same.")],
      ["removed", "added"],
    ],
  ])("is removed where none or several are: %#", async (before, after, expected) => {
    const { changes } = await compareReports(offering(before), offering(after));
    expect(changes.map(({ message }) => message)).toEqual(expected);
  });
});
