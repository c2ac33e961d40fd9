import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { findCandidates } from "../../library/init/candidates.js";
import { configFor } from "../../library/init/config.js";
import { workflowFor } from "../../library/init/workflow.js";
import { smallServer, UNTYPED_TOOL } from "../support/small-server.js";
import { cli, folderWith } from "./run.js";

const FILES = ["mcp-conformance.config.json", "mcp-baseline.json", ".github/workflows/mcp-conformance.yml"];

function enter(files, folder = ".") {
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(join(folderWith(files), folder));
}

test("init makes the bare command a gate that is red for the author's fault alone, and overwrites nothing", async () => {
  const cwd = folderWith({
    "package.json": {
      name: "x",
      bin: "cli.js",
      main: "server.js",
      dependencies: { "@modelcontextprotocol/sdk": "^1" },
    },
    "cli.js": "console.error('Usage: x <file>'); process.exit(1)",
    "server.js": smallServer(UNTYPED_TOOL),
  });
  const texts = () => FILES.map((name) => readFileSync(join(cwd, name), "utf8"));
  const first = await cli(["init"], { cwd });
  expect(first).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("in package.json: node server.js") });
  for (const name of FILES) expect(first.stdout).toContain(`Wrote ${join(name)}`);
  const [config, baseline] = texts();
  expect(JSON.parse(config)).toEqual({ formatVersion: 1, server: "node server.js", baseline: FILES[1] });
  expect(JSON.parse(baseline).failures).toMatchObject([
    { rule: "pagination/invalid-cursor", reason: expect.stringMatching(/cursor/) },
  ]);

  expect(await cli([], { cwd })).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("tools/list-shape") });
  writeFileSync(join(cwd, "server.js"), smallServer());
  expect((await cli([], { cwd })).exitCode).toBe(0);

  writeFileSync(join(cwd, FILES[2]), "mine");
  expect((await cli(["init"], { cwd })).stdout.match(/^Kept /gm)).toHaveLength(3);
  expect(texts()).toEqual([config, baseline, "mine"]);
  expect((await cli(["init", "--server", "node ./server.js"], { cwd })).stdout).toContain("does not name this server");
});

test.each([
  [{}, [], /No start command was found/],
  [{ "package.json": { bin: "dist/x.js", scripts: { build: "tsc" } } }, [], /Run "npm run build" first/],
  [{}, ["--server", "exit 3"], /Nothing was written/],
  [{}, ["--server", "x --token abcd1234efgh"], /^(?!.*abcd1234).*seems to hold a secret/s],
])("init writes nothing without a server that it can judge: %j %j", async (files, flags, says) => {
  const cwd = folderWith(files);
  const { exitCode, all } = await cli(["init", ...flags], { cwd, all: true });
  expect([exitCode, all, readdirSync(cwd)]).toEqual([2, expect.stringMatching(says), Object.keys(files)]);
});

const used = { command: "npx", args: ["-y", "other"] };
const listing = {
  registryType: "npm",
  identifier: "x",
  version: "1.0.0",
  packageArguments: [{ type: "positional", value: "stdio" }],
};

test.each([
  [{ "package.json": { bin: { x: "a.js", "x-mcp": "./b.js" } }, "a.js": "", "b.js": "" }, { server: "node b.js" }],
  [{ "package.json": { scripts: { start: "tsx src/index.ts" } } }, { server: "npm run --silent start" }],
  [{ "pyproject.toml": '[project.scripts]\nx = "x:main"', "uv.lock": "" }, { server: "uv run x" }],
  [
    { "pyproject.toml": '[project.scripts]\nx = "x.app:main"' },
    { server: [expect.stringMatching(/^python/), "-c", "import sys; from x.app import main; sys.exit(main())"] },
  ],
  [{ "go.mod": "", "lib.go": "package lib", "cmd/x/main.go": "package main" }, { server: "go run ./cmd/x" }],
  [{ "Cargo.toml": '[[bin]]\nname = "a"\n[[bin]]\nname = "a-server"' }, { server: "cargo run --quiet --bin a-server" }],
  [{ "server.json": { packages: [listing] } }, { server: "npx -y x@1.0.0 stdio" }],
  [
    { "server.json": { packages: [listing] }, "package.json": { main: "a.js" }, "a.js": "" },
    { server: "node a.js stdio" },
  ],
  [
    { ".mcp.json": { mcpServers: { a: used, mine: { command: "ruby", args: ["x.rb"] } } }, "x.rb": "" },
    { from: ".mcp.json", name: "mine" },
  ],
])("the start command is found: %j", async (files, target) => {
  enter(files);
  expect((await findCandidates())[0].target).toMatchObject(target);
});

test("none of several servers that the project only uses is taken for its own", async () => {
  enter({ ".mcp.json": { mcpServers: { a: used, b: used } } });
  await expect(findCandidates()).rejects.toThrow("Which of these is your server: a, b?");
});

test("the config reads secrets from variables, and the workflow passes those on, from the repository's top", async () => {
  enter({ ".git/HEAD": "", "a b/package.json": { scripts: { build: "tsc" } }, "a b/package-lock.json": {} }, "a b");
  const env = { API_KEY: "hunter2", MODE: "dev" };
  const options = {
    server: "node s.js",
    url: "http://localhost:3000/mcp",
    header: ["Authorization: Bearer t0ken"],
    env,
  };
  const { text, variables } = configFor(options, "b.json");
  expect(JSON.parse(text)).toMatchObject({
    header: { Authorization: "Bearer ${MCP_TOKEN}" },
    env: { API_KEY: "${API_KEY}", MODE: "dev" },
  });
  const workflow = await workflowFor(options, variables);
  const job = parse(workflow.text).jobs.conformance;
  expect(workflow.path).toBe(join("../.github/workflows/mcp-conformance-a-b.yml"));
  expect([job.defaults.run["working-directory"], Object.keys(job.env)]).toEqual(["a b", ["MCP_TOKEN", "API_KEY"]]);
  expect(job.steps.flatMap(({ run }) => run ?? [])).toEqual([
    "npm ci",
    "npm run build",
    expect.stringMatching(/^npx --yes mcp-conformance@/),
    expect.stringContaining('compare --base HEAD^ --build "npm run build"'),
  ]);
});
