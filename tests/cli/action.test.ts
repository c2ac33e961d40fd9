import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { configure } from "../reference/index.js";
import { repositoryWith } from "../support/repository.js";
import { BRIEFLY, smallServer } from "../support/small-server.js";
import { reference, ROOT, scratchDirectory } from "./run.js";

const action = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const untyped = configure(({ tools }) => void delete tools[0].inputSchema.type);
const command = async (...plants) => (await reference(...plants)).argv.map((word) => `'${word}'`).join(" ");

/** Runs one step as a runner does. */
async function runStep(id, inputs = {}, { workspace = scratchDirectory(), env = {}, base = "" } = {}) {
  const step = action.runs.steps.find((each) => each.id === id);
  const temp = scratchDirectory();
  const [file, output, summary] = ["step.sh", "output", "summary"].map((name) => join(temp, name));
  const context = { "github.action_path": ROOT, "github.event.pull_request.base.sha": base };
  for (const [name, input] of Object.entries(action.inputs))
    context[`inputs.${name}`] = inputs[name] ?? input.default ?? "";
  const expand = (text) => text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => context[name] ?? expect.fail(name));
  for (const path of [output, summary]) writeFileSync(path, "");
  writeFileSync(file, step.run);
  const { exitCode, stdout, stderr } = await execa("bash", ["--noprofile", "--norc", "-eo", "pipefail", file], {
    cwd: resolve(workspace, expand(step["working-directory"])),
    reject: false,
    env: {
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)])),
      GITHUB_ACTION_PATH: ROOT,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  for (const line of readFileSync(output, "utf8").split("\n")) {
    const [name, value] = line.split(/=(.*)/);
    context[`steps.${id}.outputs.${name}`] = value;
  }
  const outputs = Object.fromEntries(
    Object.entries(action.outputs).map(([name, { value }]) => [name, context[value.slice(4, -3)] ?? ""]),
  );
  return { exitCode, stdout, stderr, ...outputs, summary: readFileSync(summary, "utf8") };
}

test("no expression is pasted into a script", () => {
  for (const { run } of action.runs.steps) expect(run).not.toContain("${{");
});

test("it installs and builds in its own checkout", async () => {
  // The real npm would need the network, and would replace node_modules under the other tests.
  const bin = scratchDirectory();
  writeFileSync(join(bin, "npm"), '#!/bin/sh\necho "$(ls action.yml) $*"\n', { mode: 0o755 });
  const { stdout } = await runStep("build", {}, { env: { PATH: bin + delimiter + process.env.PATH } });
  expect(stdout).toMatch(/^action.yml ci --include=dev.*\naction.yml run build$/);
});

test("a failure keeps its exit code, and gives annotations, a summary and a report", async () => {
  const run = await runStep("check", { server: await command(untyped), spec: "2025-11-25", args: "--rule tools" });
  expect(run).toMatchObject({ exitCode: 1, outcome: "failed" });
  expect(run.stdout).toMatch(/^::error .*list-shape/m);
  expect(run.summary).toMatch(/list\\?-shape/);
  expect(JSON.parse(readFileSync(run.report, "utf8")).judged).toEqual(["2025-11-25"]);
});

test("paths are relative to the working directory, and inputs stay text", async () => {
  const workspace = scratchDirectory();
  const directory = join(workspace, "my server");
  mkdirSync(directory);
  const config = { server: await command(untyped), spec: "2025-11-25", rule: ["tools"] };
  writeFileSync(join(directory, "ci.json"), JSON.stringify(config));
  const inputs = { "working-directory": "my server", config: "ci.json" };
  const baseline = "$(echo a) b.json";
  const args = '--update-baseline\n--format "junit=$(echo c) d.xml"\n';
  const passed = { exitCode: 0, outcome: "passed" };
  expect(await runStep("check", { ...inputs, baseline, args }, { workspace })).toMatchObject(passed);
  for (const name of [baseline, "$(echo c) d.xml"]) expect(existsSync(join(directory, name))).toBe(true);
  expect(await runStep("check", { ...inputs, "fail-on": "never" }, { workspace })).toMatchObject(passed);
});

test.each([
  [{ url: "ftp://localhost/mcp" }, /--url/],
  [{ server: "exit 0", args: '--rule "tools' }, /quote that is not closed/],
])("bad input %j is exit 2, with no report", async (inputs, message) => {
  const run = await runStep("check", inputs);
  expect(run).toMatchObject({ exitCode: 2, outcome: "unjudged", report: "" });
  expect(run.stdout + run.stderr).toMatch(message);
});

test("on a pull request it fetches the base and compares with it, which fails the step only as a gate", async () => {
  const origin = repositoryWith({ "server.js": smallServer(), "mcp-conformance.json": BRIEFLY });
  const base = origin.git("rev-parse", "HEAD");
  origin.write("server.js", smallServer("[]"));
  origin.git("-c", "commit.gpgsign=false", "commit", "-qam", "Second");
  const workspace = scratchDirectory();
  origin.git("clone", "-q", "--depth=1", `file://${origin.root}`, workspace);
  const run = await runStep("compare", { server: "node server.js" }, { workspace, base });
  expect(run).toMatchObject({ exitCode: 0, summary: expect.stringContaining("removed") });
  expect(run.stdout).toMatch(/^::warning::This pull request breaks/m);
  expect(JSON.parse(readFileSync(run.comparison, "utf8")).bump).toBe("major");
  expect((await runStep("compare", { server: "node server.js", compare: "gate" }, { workspace, base })).exitCode).toBe(
    1,
  );
});
