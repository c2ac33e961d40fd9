import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { configure } from "../reference/index.js";
import { BRIEFLY, smallServer, UNTYPED_TOOL } from "../support/small-server.js";
import { cli, reference, ROOT, scratchDirectory, script, SHIPPED } from "./run.js";

const SPEC = "2025-11-25";
const untyped = (...indexes) =>
  configure(({ tools }) => indexes.forEach((index) => delete tools[index].inputSchema.type));
const hostile = configure(({ tools }) => {
  tools[1].name = "add\u001b[2J\n::error::x";
});

async function vitest(cwd, args = [], env = {}) {
  const output = join(scratchDirectory(), "tests.json");
  const flags = ["run", "--reporter=verbose", "--reporter=json", `--outputFile.json=${output}`, ...args];
  const { exitCode, all } = await execa(join(ROOT, "node_modules/.bin/vitest"), flags, {
    cwd,
    env: { NO_COLOR: "1", ...env },
    reject: false,
    all: true,
  });
  const tests = JSON.parse(readFileSync(output, "utf8")).testResults.flatMap((file) => file.assertionResults);
  const titles = (suite, status) =>
    tests
      .filter((each) => each.ancestorTitles[0] === suite && each.status === status)
      .map(({ title }) => title.split(":")[0]);
  return { exitCode, all, titles };
}

/** A user's project, with the built package installed beside vitest. */
function project() {
  const cwd = scratchDirectory();
  const installed = join(cwd, "node_modules/mcp-conformance");
  mkdirSync(installed, { recursive: true });
  for (const path of ["package.json", ...SHIPPED]) cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules/vitest"), join(cwd, "node_modules/vitest"));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  return cwd;
}

test("describeConformance gives a user's vitest the gate's verdicts", async () => {
  const cwd = project();
  const server = async (...plants) => (await reference(...plants)).argv;
  const common = { spec: SPEC, rule: ["tools/list-shape", "tools/call-shape"] };
  const baseline = "baseline.json";
  const flawed = await server(untyped(0));
  await cli(["--spec", SPEC, "--rule", "tools", "--baseline", baseline, "--update-baseline", "--", ...flawed], { cwd });
  const oldOnly = script(`require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    const result = { protocolVersion: "2024-11-05", capabilities: {}, serverInfo: { name: "old", version: "1" } };
    const answer = method === "initialize" ? { result } : { error: { code: -32601, message: "Unknown" } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  })`);
  const suites = {
    clean: { ...common, server: await server() },
    tolerated: { ...common, server: flawed, failOn: "never" },
    accepted: { ...common, server: flawed, baseline },
    worse: { ...common, server: await server(untyped(0, 1), hostile), baseline },
    stale: { ...common, server: await server(), baseline },
    dead: { ...common, server: script("console.error('no database'); process.exit(3)") },
    idle: { spec: SPEC, rule: "tools/call-shape", server: await server() },
    unspoken: { ...common, server: oldOnly },
    old: { rule: "lifecycle/*shape*", server: oldOnly },
  };
  const calls = Object.entries(suites).map((pair) => `describeConformance(...${JSON.stringify(pair)});`);
  const source = ['import { describeConformance } from "mcp-conformance/vitest";', ...calls];
  writeFileSync(join(cwd, "mcp.test.js"), source.join("\n"));
  const config = { ...common, server: flawed };
  writeFileSync(join(cwd, "ci.json"), JSON.stringify(config));
  const hooked = `${source[0]}
    import { beforeAll } from "vitest";
    import { writeFileSync } from "node:fs";
    beforeAll(() => writeFileSync("built.cjs", ${JSON.stringify(smallServer(UNTYPED_TOOL))}));
    describeConformance("hooked", { server: "node built.cjs", ...${JSON.stringify(BRIEFLY)} });`;
  writeFileSync(join(cwd, "hooked.test.js"), hooked);
  writeFileSync(
    join(cwd, "configured.test.js"),
    `${source[0]} describeConformance("configured", { config: "ci.json" });`,
  );

  const { exitCode, all, titles } = await vitest(cwd);
  expect([titles("configured", "failed"), titles("hooked", "failed")]).toEqual([["tools/list-shape"], ["tools"]]);
  expect(exitCode).toBe(1);
  expect(Object.fromEntries(Object.keys(suites).map((name) => [name, titles(name, "failed")]))).toEqual({
    clean: [],
    tolerated: [],
    accepted: [],
    worse: ["tools/list-shape"],
    stale: ["the baseline has no stale entry"],
    dead: ["the server can be judged"],
    idle: ["the server can be judged"],
    unspoken: ["lifecycle/revision-spoken"],
    old: [],
  });
  expect(titles("clean", "passed")).toContain("tools/list-shape");
  expect(titles("clean", "skipped")).toEqual([]);
  expect(all).toMatch(/tolerated .*fails, but it is MUST and failOn is never/);
  expect(all).toMatch(/accepted .*fails, but the baseline accepts it/);
  expect(all).not.toContain("old > 2025-06-18");
  expect(all).toContain("no database");
  expect(all).toMatch(/MUST tools\/list-shape.*\n +In tool "add[^]*received[^]*fix[^]*specification\/2025-11-25/);
  expect(all).not.toContain("\u001b[2J");
  expect(all).not.toMatch(/^\s*::error::x/m);
}, 300_000);

test("the entry's types ship", async () => {
  const cwd = project();
  writeFileSync(
    join(cwd, "use.ts"),
    `import { describeConformance } from "mcp-conformance/vitest";
    describeConformance("mine", { server: "node server.js", failOn: "should" });
    // @ts-expect-error There is no such level.
    describeConformance({ failOn: "may" });`,
  );
  const tsc = execa({ cwd, reject: false })`${join(ROOT, "node_modules/.bin/tsc")} --strict --module nodenext use.ts`;
  expect(await tsc).toMatchObject({ exitCode: 0, stdout: "" });
});

test("a revision's suite runs against the server named in the environment", async () => {
  const { argv } = await reference(untyped(0));
  const MCP_SERVER = argv.map((word) => `'${word}'`).join(" ");
  const { exitCode, titles } = await vitest(ROOT, [`suites/${SPEC}`], { MCP_SERVER, MCP_URL: "", MCP_BASELINE: "" });
  expect(exitCode).toBe(1);
  expect(titles("MCP conformance", "failed")).toEqual(["tools/list-shape"]);
  expect(titles("MCP conformance", "passed")).toContain("lifecycle/revision-spoken");
});
