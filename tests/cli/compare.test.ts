import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compare } from "../../library/compare.js";
import { compareReports } from "../../reports/compare/index.js";
import { outlineOf } from "../../reports/compare/outline.js";
import { configure, editResult, onRequest, rpcError, speaks } from "../reference/index.js";
import { judge } from "../support/judge.js";
import { cli, reference, scratchDirectory } from "./run.js";

const ONE = speaks("2025-11-25");
const untyped = (index) => configure(({ tools }) => delete tools[index].inputSchema.type);
const between = async (before, after) => compareReports(await judge(before), await judge(after));
const summary = ({ changes }) => changes.map(({ kind, subject, path }) => `${kind} ${subject} ${path}`.trim());

describe("a comparison", () => {
  it("of a server with itself, in another order, shows nothing", async () => {
    const comparison = await between(
      [],
      configure(({ tools }) => void tools.reverse()),
    );
    expect(comparison).toMatchObject({ changes: [], regressions: [], fixes: [], oneSided: [], bump: "none" });
  });

  it("tells regressions and fixes by subject, and leaves out what both sides fail", async () => {
    const { regressions, fixes, bump } = await between([ONE, untyped(0), untyped(1)], [ONE, untyped(1), untyped(2)]);
    expect([regressions, fixes].map((list) => list.map(({ subject }) => subject))).toEqual([
      ['tool "count" inputSchema.type'],
      ['tool "echo" inputSchema.type'],
    ]);
    expect(bump).toBe("patch");
  });

  it("names the revisions, eras and capabilities that are lost, and sets their rules apart", async () => {
    const comparison = await between(speaks("2025-11-25", "2026-07-28"), [
      speaks("2026-07-28"),
      configure(({ capabilities }) => delete capabilities.completions),
    ]);
    expect(summary(comparison)).toEqual([
      "breaking protocol era",
      "breaking protocol revisions",
      "breaking protocol capabilities.completions",
    ]);
    expect(comparison.changes[0].message).toMatch(/legacy-only clients can no longer connect/);
    expect(comparison.oneSided).toContainEqual(expect.objectContaining({ rule: "lifecycle/ping", side: "old" }));
  });

  it("classes changes to tools, prompts and resources, with a lost read-only hint first among those to review", async () => {
    const edits = configure(({ tools, prompts, resources }) => {
      tools[1].description = "Other words";
      tools[2].annotations.readOnlyHint = false;
      tools[4].name = "store_note";
      prompts[0].arguments = [...(prompts[0].arguments ?? []), { name: "tone", required: true }];
      resources.pop();
    });
    const comparison = await between(ONE, [ONE, edits]);
    expect(summary(comparison)).toEqual([
      'breaking tool "save_note"',
      expect.stringMatching(/^breaking prompt .* arguments\.tone$/),
      expect.stringMatching(/^breaking resource /),
      'review tool "count" annotations.readOnlyHint',
      'review tool "add" description',
    ]);
    expect(comparison.bump).toBe("major");
  });
});

describe("each revision's interface", () => {
  const [OLDER, LEGACY, MODERN] = ["2025-06-18", "2025-11-25", "2026-07-28"];
  const THREE = speaks(OLDER, LEGACY, MODERN);
  const toolsUnder = (revisions, edit) =>
    editResult("tools/list", (result, _request, peer) => {
      if (revisions.includes(peer.revision)) result.tools = edit(result.tools);
    });
  const drop = (tools) => tools.filter(({ name }) => name !== "echo");
  const narrow = configure(({ tools }) => void (tools[0].inputSchema.properties.text.maxLength = 2));

  it("shows a tool that vanishes under one revision as breaking, and names the revision", async () => {
    const comparison = await between(THREE, [THREE, toolsUnder([LEGACY], drop)]);
    expect(comparison.changes).toMatchObject([{ kind: "breaking", subject: 'tool "echo"', revisions: [LEGACY] }]);
    expect(outlineOf(comparison, "must").sections[0].items[0].text).toBe("removed, under 2025-11-25 only");
  });

  it("shows a change that holds everywhere once, with no revisions", async () => {
    const { changes } = await between(THREE, [THREE, narrow]);
    expect(changes).toMatchObject([{ kind: "breaking", path: "inputSchema.text" }]);
    expect(changes[0]).not.toHaveProperty("revisions");
  });

  it("covers capabilities", async () => {
    const fewer = editResult("initialize", ({ capabilities, protocolVersion }) => {
      if (protocolVersion === OLDER) delete capabilities.completions;
    });
    const { changes } = await between(THREE, [THREE, fewer]);
    expect(changes).toMatchObject([{ kind: "breaking", path: "capabilities.completions", revisions: [OLDER] }]);
  });

  it("holds a gained revision against the newest before it", async () => {
    const { changes } = await between(ONE, [speaks(LEGACY, MODERN), toolsUnder([MODERN], drop)]);
    expect(changes.filter(({ kind }) => kind !== "safe")).toMatchObject([{ message: "removed", revisions: [MODERN] }]);
  });

  it("is stored once for revisions that differ alike, as only what differs, with secrets masked", async () => {
    const secret = "sk-0123456789abcdef";
    const edit = (tools) =>
      drop(tools).map((tool) => (tool.name === "add" ? { ...tool, title: secret, _meta: { [secret]: 1 } } : tool));
    const plants = [speaks("2025-03-26", OLDER, LEGACY), toolsUnder(["2025-03-26", OLDER], edit)];
    const { server } = await judge(plants, { env: { API_KEY: secret } });
    const under = (variants, revision) => variants.filter(({ revisions }) => revisions.includes(revision));
    expect(under(server.variants, OLDER).flatMap(({ tools = [] }) => tools)).toContainEqual(
      expect.objectContaining({ name: "add", title: "[masked API_KEY]" }),
    );
    expect(server.variants.filter(({ without }) => without?.tools?.includes("echo"))).toEqual([
      { revisions: ["2025-03-26", OLDER], without: { tools: ["echo"] } },
    ]);
    expect(JSON.stringify(server)).not.toContain(secret);
  });

  it("is to review where the old report holds only its newest", async () => {
    const old = await judge(THREE);
    delete old.server.variants;
    expect((await compareReports(old, await judge(THREE))).changes).toEqual([]);
    const { changes } = await compareReports(old, await judge([THREE, toolsUnder([LEGACY], drop)]));
    expect(changes).toMatchObject([{ kind: "review", subject: 'tool "echo"', revisions: [LEGACY] }]);
  });
});

describe("a list that goes in circles under one revision", () => {
  it("makes the side unknown", async () => {
    const circling = editResult("tools/list", (result, _request, peer) => {
      if (peer.revision === "2025-06-18") result.nextCursor = "again";
    });
    const firstPage = onRequest("tools/list", (request, _peer, next) => (delete request.params?.cursor, next()));
    const broken = await judge([speaks("2025-06-18", "2025-11-25"), circling, firstPage]);
    await expect(compare(broken, await judge(ONE))).rejects.toThrow(/^The old side: .*tools\/list/);
  });
});

describe("the compare command", () => {
  it("calls nothing safe beside a broken list whose rules were left out", async () => {
    const failing = onRequest("tools/list", () => Promise.reject(rpcError(-32603, "No database")));
    const commands = [(await reference(ONE, failing)).command, (await reference(ONE)).command];
    const { stdout } = await cli(["compare", ...commands, "--rule", "lifecycle/ping", "--format", "json"]);
    expect(summary(JSON.parse(stdout))).toEqual(["review protocol tools/list"]);
  });

  it.each(["old", "new"])("is exit 2 when the %s side's list cannot be read", async (side) => {
    const failing = onRequest("tools/list", () => Promise.reject(rpcError(-32603, "No database")));
    const commands = [(await reference(ONE, failing)).command, (await reference(ONE)).command];
    const { exitCode, stderr } = await cli(["compare", ...(side === "old" ? commands : commands.reverse())]);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(new RegExp(`The ${side} side: .*tools/list.*-32603`));
  });

  it("takes a saved report and a command, fails on a break, and keeps server text as text in each format", async () => {
    const cwd = scratchDirectory();
    writeFileSync(join(cwd, "old.json"), `\uFEFF${JSON.stringify(await judge(ONE))}`);
    const hostile = configure(({ tools }) => {
      tools[0].inputSchema.properties.text.maxLength = 2;
      tools[1].name = "<img/src=x>\u001b[31m";
    });
    const formats = ["json=c.json", "markdown=c.md", "html=c.html"].flatMap((format) => ["--format", format]);
    const { exitCode, stdout } = await cli(
      ["compare", "old.json", (await reference(ONE, hostile)).command, ...formats],
      { cwd },
    );
    const [json, markdown, html] = ["c.json", "c.md", "c.html"].map((name) => readFileSync(join(cwd, name), "utf8"));
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/now refused: \{"text":"aaa"}[^]*Semver bump: major\.$/);
    expect(JSON.parse(json).changes).toContainEqual(expect.objectContaining({ path: "inputSchema.text", new: 2 }));
    expect(stdout + markdown + html).not.toContain("\u001b");
    expect(html + markdown.replace(/`[^`]*`/g, "")).not.toContain("<img");
    expect((await cli(["compare", "old.json", "old.json"], { cwd })).exitCode).toBe(0);
  });

  it.each([
    ["good.json", "exit 3", /The new side: The server exited with code 3/],
    ["other.json", "good.json", /The old side: "other.json" is not a report/],
    ["good.json", "newer.json", /The new side: .* needs a newer mcp-conformance/],
    ["missing.json", "good.json", /The old side: Cannot read the report "missing.json"/],
  ])("is exit 2 for %s against %s", async (before, after, says) => {
    const cwd = scratchDirectory();
    const report = await judge(ONE);
    const files = { "good.json": report, "other.json": { name: "x" }, "newer.json": { ...report, formatVersion: 2 } };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), JSON.stringify(content));
    expect(await cli(["compare", before, after], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(says),
    });
  });
});
