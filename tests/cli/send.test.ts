import { expect, test } from "vitest";
import { asksFor, FORM } from "../reference/asking.js";
import { editResult, onInput, onRequest, speaks } from "../reference/index.js";
import { serve } from "../support/http.js";
import { cli, reference, script } from "./run.js";

const LEGACY = speaks("2025-06-18");

async function send(args, plants = [], options = {}) {
  return cli(["send", ...args, "--", ...(await reference(...plants)).argv], options);
}

test("it speaks the newest revision, or the one named, on stdio and HTTP", async (context) => {
  const url = String((await serve(context)).url);
  for (const run of [send, (args) => cli(["send", ...args, "--url", url])]) {
    const newest = await run(["tools/list", "--verbose"]);
    expect(JSON.parse(newest.stdout).result.resultType).toBe("complete");
    expect(newest.stderr).toMatch(/^sent .*"tools\/list".*2026-07-28/m);
    const named = await run(["tools/list", "--spec", "2025-06-18"]);
    expect(named).toMatchObject({ exitCode: 0, stderr: "" });
    expect(Object.keys(JSON.parse(named.stdout).result)).toContain("tools");
    expect(named.stdout).not.toContain("resultType");
  }
});

test.each([
  ["initialize", { protocolVersion: "2025-11-25" }],
  ["server/discover", { resultType: "complete" }],
])("%s goes first on its connection", async (method, result) => {
  const { stdout, stderr } = await send([method, "--verbose"]);
  expect(JSON.parse(stdout)).toMatchObject({ id: 1, result });
  expect(stderr.match(/^sent/gm)).toHaveLength(1);
});

test.each([
  ["2025-11-25", '{"name":"Ada"}'],
  ["2026-07-28", 'ask={"name":"Ada"}'],
])("--answer accepts a form under %s", async (revision, answer) => {
  const flags = ["tools/call", '{"name":"ask"}', "--spec", revision, "--answer", answer];
  const { stdout } = await send(flags, [asksFor("elicitation/create", FORM)]);
  expect(JSON.parse(JSON.parse(stdout).result.content[0].text)).toEqual({ action: "accept", content: { name: "Ada" } });
});

test("invalid params are sent with a warning, and an error reply exits 1", async () => {
  const { stdout, stderr, exitCode } = await send(["tools/call", "{}"], [LEGACY]);
  expect(stderr).toContain("warning: tools/call is not valid in 2025-06-18");
  expect(JSON.parse(stdout).error.code).toBe(-32602);
  expect(exitCode).toBe(1);
});

test("a notification goes once, with no id", async () => {
  const { stdout, stderr, exitCode } = await send(["notifications/initialized", "--verbose"], [LEGACY]);
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
  expect(stderr.match(/\{"jsonrpc":"2.0","method":"notifications\/initialized"\}/g)).toHaveLength(1);
});

test.each([
  [["tools/call", "{name:1}"], [], "are not JSON"],
  [["ping", "--spec", "2026-07-28"], [LEGACY], "does not open 2026-07-28"],
  [["ping", "--spec", "2024-11-05"], [LEGACY], 'an offer of "2025-06-18"'],
  [["a/b"], [LEGACY, onRequest("a/b", (_request, peer) => peer.exit(3))], "exited with code 3"],
])("%j gets no reply and exits 2", async (args, plants, cause) => {
  expect(await send(args, plants)).toMatchObject({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a server that does not start is diagnosed", async () => {
  const { stderr, exitCode } = await cli(["send", "ping", "--", ...script("process.exit(3)")]);
  expect(stderr).toContain("Diagnosis");
  expect(exitCode).toBe(2);
});

test("secrets are masked and controls escaped", async () => {
  const leaks = editResult("ping", (result) => void (result.note = "hunter2hunter2\u009b"));
  const { stdout, stderr } = await send(["ping", "--verbose", "--env", "API_KEY=hunter2hunter2"], [LEGACY, leaks]);
  for (const output of [stdout, stderr]) expect(output).toContain("[masked API_KEY]\\u009b");
});

test("--raw sends lines as typed, and names those that are not valid", async () => {
  const heard = [];
  const lines = [
    '{ "jsonrpc":"2.0", "id":"a", "method":"initialize", "params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"n","version":"1"}} }',
    '{"jsonrpc":"2.0","method":"notifications/initialized"}',
    "{oops",
    '{"jsonrpc":"2.0","id":"b","method":"ping"}',
  ];
  const listens = onInput((line, _peer, next) => (heard.push(line), next()));
  const { stdout, stderr, exitCode } = await send(["--raw"], [listens], { input: lines.join("\n") });
  expect(heard.slice(-4)).toEqual(lines);
  expect(stdout.split("\n").map((line) => JSON.parse(line).id)).toEqual(expect.arrayContaining(["a", "b"]));
  expect(stderr).toBe("warning: Line 3: It is not JSON.");
  expect(exitCode).toBe(1);
});
