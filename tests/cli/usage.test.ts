import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REVISION_SPOKEN } from "../../reports/report.js";
import { RULES } from "../../suites/index.js";
import { cli, ROOT, scratchDirectory, script } from "./run.js";

const LEAVES_A_MARK = ["--", ...script("fs.writeFileSync('launched', '')")];

test.each([
  [["--sepc", "latest"], 'Did you mean "--spec"?'],
  [["--evn=TOKEN=hunter2"], 'Did you mean "--env"?'],
  [["--env", "hunter2"], "NAME=value"],
  [["--env", "A=b", "TOKEN=hunter2"], "Unexpected argument"],
  [["--spec", "2025-11-52"], 'Did you mean "2025-11-25"?'],
  [["--rule", REVISION_SPOKEN.slice(0, -2) + "ne"], `Did you mean "${REVISION_SPOKEN}"?`],
  [["--skip", "*"], "leaves no rule"],
  [["--format", "jsno"], 'Did you mean "json"?'],
  [["--fail-on", "shuold"], 'Did you mean "should"?'],
  [["--timeout", "10"], "10s or 10ms"],
  [["--timeout"], "argument missing"],
  [["--jobs", "many"], "whole number"],
  [["--cwd", "nowhere"], "does not exist"],
  [["--server", "node"], "not both"],
  [["--server", "node", "server.js"], "in quotes"],
  [["--format", "json", "--format", "terminal"], "Only one format"],
  [["--format", "json=a", "--format", "terminal=./a"], "Two formats"],
  [["--format", "json=nowhere/report.json"], 'the directory "nowhere" does not exist'],
  [["--format", "json=."], "it is a directory"],
  [["--format", "json="], "names no file"],
  [["rulse"], 'Did you mean "rules"?'],
  [["help", "explian"], 'Did you mean "explain"?'],
  [["rules", "--fromat", "json"], 'Did you mean "--format"?'],
  [["--format", "json", "rules"], "Put the command first"],
  [["explain", "revision-spoken"], `Did you mean "${REVISION_SPOKEN}"?`],
  [["explain"], "missing required argument"],
])("%j is refused in one line, before any launch", async (args, hint) => {
  const cwd = scratchDirectory();
  const { exitCode, stdout, stderr } = await cli([...args, ...LEAVES_A_MARK], { cwd });
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toMatch(/^error: .*$/);
  expect(stderr).toContain(hint);
  expect(stderr).not.toContain("hunter2");
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  [[], "Usage:"],
  [["--verbose"], "Name the server"],
  [["--"], "empty"],
  [["--server", ""], "empty"],
])("%j names no server", async (args, hint) => {
  expect(await cli(args)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(hint) });
});

test("a refused run leaves an earlier report as it was", async () => {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, "report.json"), "earlier");
  const { exitCode } = await cli(["--format", "json=report.json", "--spec", "x", ...LEAVES_A_MARK], { cwd });
  expect(exitCode).toBe(2);
  expect(readFileSync(join(cwd, "report.json"), "utf8")).toBe("earlier");
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await cli(["--version"])).toMatchObject({ exitCode: 0, stdout: version });
});

test("--help has examples, and the manual has each of its flags", async () => {
  const { exitCode, stdout } = await cli(["--help"]);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("Examples:");
  const manual = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
  expect(stdout.match(/--[a-z][a-z-]+/g).filter((flag) => !manual.includes(flag))).toEqual([]);
});

test("rules lists every rule, as text or JSON", async () => {
  const [text, json] = await Promise.all([cli(["rules"]), cli(["rules", "--format", "json"])]);
  const ids = RULES.map(({ id }) => id);
  expect(JSON.parse(json.stdout).map(({ id }) => id)).toEqual(ids);
  expect(ids.filter((id) => !text.stdout.includes(id))).toEqual([]);
});

test("explain gives a rule's title, levels, links and fix", async () => {
  const { title, fix } = RULES.find(({ id }) => id === REVISION_SPOKEN);
  const text = (await cli(["explain", REVISION_SPOKEN])).stdout.replace(/\s+/g, " ");
  expect(text).toContain(title);
  expect(text).toContain(fix);
  expect(text).toMatch(/2025-06-18 [A-Z]+ https:\/\/modelcontextprotocol\.io\/specification\/2025-06-18\//);
});

test("a reader that leaves early causes no error", async () => {
  const run = cli(["rules"]);
  run.stdout.destroy();
  expect(await run).toMatchObject({ exitCode: 0, stderr: "" });
});
