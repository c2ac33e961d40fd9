import { expect, test } from "vitest";
import { NO_SUCH_NAME } from "../../harness/wire/names.js";
import { NEEDS_CALL } from "../../reports/report.js";
import { returnsStructured } from "../reference/calls.js";
import { onRequest } from "../reference/index.js";
import { cli, reference } from "./run.js";

const ONE = ["--spec", "2025-11-25"];

async function runRecording(flags) {
  const called = new Set();
  const records = onRequest("tools/call", ({ params }, _peer, next) => {
    if (params?.name && params.name !== NO_SUCH_NAME) called.add(params.name);
    return next();
  });
  const { argv } = await reference(records);
  const { exitCode, stdout, stderr } = await cli([...flags, "--", ...argv]);
  return { exitCode, stdout, stderr, called };
}

test("a tool that is not listed is exit 2, with the nearest name", async () => {
  const { exitCode, stdout, called } = await runRecording([...ONE, "--call", "ecko"]);
  expect({ exitCode, called }).toEqual({ exitCode: 2, called: new Set() });
  expect(stdout).toMatch(/"ecko", which the server does not list[^]*"echo"/);
});

test.each([
  ["echo={text:hi}", "is not JSON"],
  ["echo=[1]", "is not a JSON object"],
])("--call %s is exit 2, with the cause", async (call, cause) => {
  const { exitCode, stderr, called } = await runRecording(["--call", call]);
  expect({ exitCode, called }).toEqual({ exitCode: 2, called: new Set() });
  expect(stderr).toContain(`--call echo ${cause}`);
});

test("--call-read-only runs no other tool", async () => {
  const { exitCode, called } = await runRecording(["--call-read-only"]);
  expect({ exitCode, called }).toEqual({ exitCode: 0, called: new Set(["echo", "add", "count", "get_pixel"]) });
});

test("without a flag no tool runs, and the summary says what a call would unlock", async () => {
  const { stdout, called } = await runRecording([...ONE, "--rule", "calls/structured-*,tools"]);
  expect(called).toEqual(new Set());
  expect(stdout).toMatch(new RegExp(`4 rules: ${NEEDS_CALL}; --call or --call-read-only would unlock them`));
});

test("a catastrophic pattern in an outputSchema is skipped", async () => {
  const schema = { type: "object", properties: { value: { pattern: "^(a+)+$" } } };
  const { argv } = await reference(returnsStructured(schema, { value: `${"a".repeat(60)}!` }));
  const { exitCode, stdout } = await cli([...ONE, "--call", "extra", "--format", "json", "--", ...argv]);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout).results.find(({ rule }) => rule === "calls/structured-valid").status).toBe("skip");
});
