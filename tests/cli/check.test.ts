import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { REVISION_SPOKEN } from "../../reports/report.js";
import { REVISIONS } from "../../schemas/revisions.js";
import { configure, editResult, NO_REPLY, onRequest, speaks } from "../reference/index.js";
import { cli, reference, scratchDirectory, script } from "./run.js";

const ONE = ["--spec", "2025-06-18"];
const DIES = ["--", ...script("console.error('no API key'); process.exit(3)")];
const untypedSchemas = editResult("tools/list", ({ tools }) => tools.forEach((tool) => delete tool.inputSchema.type));

test("a conforming server passes, in plain text with nothing on stderr", async () => {
  const server = await reference();
  const { exitCode, stdout, stderr } = await cli(["--server", server.command, "--fail-on", "compat"]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  expect(stdout).toMatch(/^Passed .*\n\nreference 1\.0\.0\n/);
  expect(stdout).toContain(`${REVISIONS[0]} to ${REVISIONS.at(-1)}`);
  expect(stdout).not.toContain("\u001b");
});

test("a fault fails the gate, unless it is tolerated or skipped", async () => {
  const { argv } = await reference(untypedSchemas);
  const failed = await cli([...ONE, "--format", "json", "--", ...argv]);
  expect(failed).toMatchObject({ exitCode: 1, stderr: "" });
  const rules = JSON.parse(failed.stdout).results.flatMap(({ status, rule }) => (status === "fail" ? rule : []));
  const tolerated = await cli([...ONE, "--fail-on", "never", "--", ...argv]);
  expect(tolerated).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(rules[0]) });
  expect(await cli([...ONE, "--skip", rules.join(), "--", ...argv])).toMatchObject({ exitCode: 0 });
});

test("a named revision that is not spoken fails, whatever is skipped or tolerated", async () => {
  const { argv } = await reference(speaks("2025-11-25"));
  const run = await cli([...ONE, "--skip", REVISION_SPOKEN, "--fail-on", "never", "--", ...argv]);
  expect(run).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(REVISION_SPOKEN) });
});

test("a selection that judges nothing does not pass", async () => {
  const { argv } = await reference();
  const run = await cli([...ONE, "--rule", REVISION_SPOKEN, "--", ...argv]);
  expect(run).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("No verdict") });
});

test("with every format in a file, the terminal report still prints, and only it has colour", async () => {
  const [cwd, { argv }] = [scratchDirectory(), await reference()];
  const formats = ["--format", "json=a=b.json", "--format", "terminal=report.txt"];
  const { stdout } = await cli([...ONE, ...formats, "--", ...argv], { cwd, env: { FORCE_COLOR: "1" } });
  expect(stdout).toContain("\u001b[32m");
  expect(JSON.parse(readFileSync(join(cwd, "a=b.json"), "utf8")).judged).toEqual(["2025-06-18"]);
  expect(readFileSync(join(cwd, "report.txt"), "utf8")).toMatch(/^Passed [^]*\nreference /);
});

test("NO_COLOR wins", async () => {
  const { stdout } = await cli(DIES, { env: { FORCE_COLOR: "1", NO_COLOR: "1" } });
  expect(stdout).toContain("Diagnosis");
  expect(stdout).not.toContain("\u001b");
});

test("a report far larger than a pipe's buffer arrives whole", async () => {
  const description = "long ".repeat(400_000);
  const { argv } = await reference(configure(({ tools }) => void (tools[0].description = description)));
  const { stdout } = await cli([...ONE, "--format", "json", "--", ...argv]);
  expect(JSON.parse(stdout).server.tools[0].description).toHaveLength(description.length);
});

test("a reader that leaves early does not change the verdict", async () => {
  const { argv } = await reference(untypedSchemas);
  const run = cli([...ONE, "--format", "json", "--", ...argv]);
  run.stdout.destroy();
  expect(await run).toMatchObject({ exitCode: 1, stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk costs only that one output", async () => {
  const { argv } = await reference();
  const { exitCode, stdout, stderr } = await cli([...ONE, "--format", "json=/dev/full", "--", ...argv]);
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: 'error: Cannot write "/dev/full": no space left on device.',
  });
  expect(stdout).toContain("Passed");
});

test("a dead server is one diagnosis, which also goes to stderr when JSON has stdout", async () => {
  const [text, json] = await Promise.all([cli(DIES), cli(["--format", "json", ...DIES])]);
  const diagnosis = /status 3\n.*no API key\n/;
  expect(text).toMatchObject({ exitCode: 2, stdout: expect.stringMatching(diagnosis), stderr: "" });
  expect(json).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(diagnosis) });
  expect(JSON.parse(json.stdout).diagnosis.cause).toBe("exited");
});

test("--env, --cwd and everything after -- reach the server", async () => {
  const cwd = scratchDirectory();
  const tell = script(
    "fs.writeFileSync('seen', JSON.stringify([process.env.A, process.env.B, process.argv.slice(1)]))",
  );
  await cli(["--jobs", "1", "--cwd", cwd, "--env", "A=x=y", "--env", "B=", "--", ...tell, "rules", "--help", "a b"]);
  expect(JSON.parse(readFileSync(join(cwd, "seen"), "utf8"))).toEqual(["x=y", "", ["rules", "--help", "a b"]]);
});

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s ends the server and exits %d", async (signal, exitCode) => {
  const server = await reference(onRequest("*", () => NO_REPLY));
  const run = cli(["--server", server.command], { forceKillAfterDelay: false });
  await vi.waitUntil(() => server.pids().length > 0, { timeout: 60_000 });
  run.kill(signal);
  expect(await run).toMatchObject({ exitCode, stdout: "", stderr: "" });
  await vi.waitFor(() => server.pids().forEach((pid) => expect(() => process.kill(pid, 0)).toThrow()), 60_000);
});
