import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { configure } from "../reference/index.js";
import { cli, reference, scratchDirectory } from "./run.js";

const untyped = (...indexes) =>
  configure(({ tools }) => indexes.forEach((index) => delete tools[index].inputSchema.type));
const badResult = configure(({ tools }) => void (tools[0].run = () => ({ content: [{ type: "video" }] })));

function project() {
  const cwd = scratchDirectory();
  const path = join(cwd, "baseline.json");
  const run = async (plants, ...flags) => {
    const { argv } = await reference(...plants);
    return cli(["--spec", "2025-11-25", "--baseline", "baseline.json", ...flags, "--", ...argv], { cwd });
  };
  const edit = (change) => {
    const baseline = JSON.parse(readFileSync(path, "utf8"));
    change(baseline);
    writeFileSync(path, JSON.stringify(baseline));
  };
  return { cwd, path, run, edit, text: () => readFileSync(path, "utf8") };
}

describe("a baseline", () => {
  it("accepts today's failure, but not the next tool's, and fails once the entry is stale", async () => {
    const { run, text, cwd } = project();
    expect((await run([untyped(0)], "--update-baseline")).exitCode).toBe(0);
    expect(JSON.parse(text()).failures).toMatchObject([
      { rule: "tools/list-shape", subject: 'tool "echo" inputSchema.type', reason: "" },
    ]);
    expect(readdirSync(cwd)).toEqual(["baseline.json"]);
    expect((await run([untyped(0)])).exitCode).toBe(0);

    const worse = await run([untyped(0, 1)]);
    expect(worse.exitCode).toBe(1);
    expect(worse.stdout).toContain('In tool "add"');
    expect(worse.stdout).not.toContain('In tool "echo"');

    const better = await run([]);
    expect(better.exitCode).toBe(1);
    expect(better.stdout).toMatch(/no longer fail[^]*tools\/list-shape for tool "echo"/);
  });

  it("keeps reasons, and the entries that a run filtered out or could not judge", async () => {
    const { run, edit, text } = project();
    await run([untyped(1), badResult], "--update-baseline", "--call", "echo");
    edit(({ failures }) => failures.forEach((entry) => (entry.reason = `because of ${entry.rule}`)));
    const before = JSON.parse(text());
    expect(before.failures.map(({ rule }) => rule)).toEqual(["tools/call-shape", "tools/list-shape"]);

    expect((await run([], "--skip", "tools/list-shape")).exitCode).toBe(0);
    await run([untyped(1)], "--update-baseline");
    expect(JSON.parse(text())).toEqual(before);
    await run([], "--update-baseline", "--call", "echo");
    expect(JSON.parse(text()).failures).toEqual([]);
  });

  it("only warns of a rule that is newer than it, until it is updated", async () => {
    const { run, edit } = project();
    await run([], "--update-baseline");
    edit((baseline) => (baseline.newRules = ["tools/list-shape"]));
    expect(await run([untyped(0)])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/only warn[^]*tools\/list-shape/),
    });
    await run([], "--update-baseline");
    expect((await run([untyped(0)])).exitCode).toBe(1);
  });

  it("is not rewritten by a run that judged nothing", async () => {
    const { run, text, cwd } = project();
    await run([untyped(0)], "--update-baseline");
    const before = text();
    const dead = await cli(["--baseline", "baseline.json", "--update-baseline", "--server", "exit 3"], { cwd });
    expect([dead.exitCode, text()]).toEqual([2, before]);
    expect(dead.stdout).toContain("baseline.json was not written");
  });

  it("reads format 1 as people save it", async () => {
    const { run, path } = project();
    const entry = '{"rule":"tools/list-shape","subject":"tool \\"echo\\" inputSchema.type","revisions":["2025-11-25"]}';
    writeFileSync(path, `\uFEFF{\r\n// known\r\n"formatVersion": 1,\r\n"failures": [${entry},],\r\n}\r\n`);
    expect((await run([untyped(0)])).exitCode).toBe(0);
  });

  it.each([
    ['{\n"formatVersion": 1,\n"failures": [}', /baseline\.json:3:14: This is not valid JSON/],
    ['{"formatVersion": 1,\n "failure": []}', /baseline\.json:2:2: Unknown key "failure"\. Did you mean "failures"/],
    ['{"formatVersion": 3}', /needs a newer mcp-conformance/],
    ['{"formatVersion": 1, "failures": [] /* mine */}', /would drop this file's comments/],
    ["", /The file is empty/],
  ])("that is broken is named and left untouched: %j", async (content, says) => {
    const { path, cwd, text } = project();
    writeFileSync(path, content);
    const server = await reference();
    const { exitCode, stderr } = await cli(["--baseline", "baseline.json", "--update-baseline", "--", ...server.argv], {
      cwd,
    });
    expect(stderr).toMatch(says);
    expect([exitCode, text(), server.launches()]).toEqual([2, content, 0]);
  });
});
