import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { check } from "../../library/check.js";
import { CLI, cli, reference, scratchDirectory } from "./run.js";

const rpc = (from, body) => ({ from, text: `${JSON.stringify({ jsonrpc: "2.0", ...body })}\n` });
const client = (body) => rpc("client", body);
const server = (body) => rpc("server", body);
const info = { name: "some", version: "1" };
const protocolVersion = "2025-06-18";
const META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};
const OPENING = [
  client({ id: 1, method: "initialize", params: { protocolVersion, capabilities: {}, clientInfo: info } }),
  server({ id: 1, result: { protocolVersion, capabilities: { tools: {} }, serverInfo: info } }),
  client({ method: "notifications/initialized" }),
];
const MODERN_CALL = [
  client({ id: 1, method: "tools/call", params: { name: "a", _meta: META } }),
  server({ id: 1, result: { resultType: "complete", content: [] } }),
];
const BAD_CALL = [
  client({ id: 2, method: "tools/call", params: { name: "a" } }),
  server({ id: 2, result: { content: "text" } }),
];
const UNREADABLE = server({ id: null, error: { code: -32700, message: "Parse error" } });

const linesOf = (records, launch = "a") =>
  [{ formatVersion: 1 }, ...records].map((record) => `${JSON.stringify({ launch, ...record })}\n`).join("");
const failed = ({ results }) => results.filter((r) => r.status === "fail" && r.level === "MUST").map((r) => r.rule);

function saved(text) {
  const file = join(scratchDirectory(), "trace.jsonl");
  writeFileSync(file, text);
  return file;
}
const judge = (...records) => check({ trace: saved(linesOf(records)) });

test("finds no fault in a recording of the reference server, in either era", async () => {
  const trace = saved("");
  const { argv } = await reference();
  const recorded = [process.execPath, CLI, "record", "--output", trace, "--", ...argv];
  await check({ server: recorded, spec: "latest", rule: "tools/list-shape" });
  const report = await check({ trace });
  expect(report.judged).toEqual(expect.arrayContaining(["2025-11-25", "2026-07-28"]));
  expect(report.results.filter(({ status }) => status === "fail" || status === "blocked")).toEqual([]);
  expect(report.server.tools.length).toBeGreaterThan(0);
});

test("judges tool calls, and fails the gate on the server's fault", async () => {
  const { exitCode, stdout } = await cli(["--trace", saved(linesOf([...OPENING, ...BAD_CALL])), "--format", "json"]);
  expect([exitCode, failed(JSON.parse(stdout))]).toEqual([1, ["tools/call-shape"]]);
});

test.each([
  ["the server dies with a request open", [{ exit: { code: 1, signal: null } }], /tools\/list/],
  ["its only list is an error", [server({ id: 2, error: { code: -32603, message: "No database" } })], /No database/],
])("is incomplete when %s", async (_name, records, says) => {
  const trace = saved(linesOf([...OPENING, client({ id: 2, method: "tools/list" }), ...records]));
  const { exitCode, stdout } = await cli(["--trace", trace, "--format", "json"]);
  expect(JSON.parse(stdout).diagnosis).toMatchObject({ cause: "incomplete", message: expect.stringMatching(says) });
  expect(exitCode).toBe(2);
});

test("takes a refused server/discover before initialize for nobody's fault", async () => {
  const report = await judge(
    client({ id: 0, method: "server/discover", params: { _meta: META } }),
    UNREADABLE,
    ...OPENING,
  );
  expect(report).toMatchObject({ server: { era: "legacy" }, judged: [protocolVersion], client: { faults: [] } });
  expect(failed(report)).toEqual([]);
});

test.each([
  ["framing", [...OPENING, { from: "client", text: "{oops\n" }, UNREADABLE, client({ id: 5, method: "ping" })]],
  ["envelope", [...OPENING, client({ id: null, method: "ping" }), server({ id: null, result: {} })]],
  ["schema", [...OPENING, client({ id: 2, method: "tools/call", params: {} }), server({ id: 2, result: {} })]],
  ["meta", [...MODERN_CALL, client({ id: 2, method: "tools/list" }), server({ id: 2, result: { tools: [] } })]],
  ["order", [...OPENING.slice(0, 2), client({ id: 2, method: "tools/list" })]],
])("lists the client's %s fault, and does not blame the server", async (kind, records) => {
  const report = await judge(...records);
  expect(report.client?.faults.map((fault) => fault.kind)).toEqual([kind]);
  expect(failed(report)).toEqual([]);
});

test("prints the client's faults, and passes", async () => {
  const { exitCode, stdout } = await cli(["--trace", saved(linesOf([...OPENING, { from: "client", text: "hi\n" }]))]);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/Client\n.*do not count against the server[^]*line 5/);
});

test("diagnoses a refused opening", async () => {
  const report = await judge(OPENING[0], server({ id: 1, error: { code: -32602, message: "No" } }));
  expect(report).toMatchObject({ judged: [], diagnosis: { cause: "refused" } });
});

test("reads a BOM, CRLF, blank lines and cut-off launches like a clean file", async () => {
  const [first, second] = [linesOf([...OPENING, ...BAD_CALL]), linesOf(MODERN_CALL, "b")];
  const clean = await check({ trace: saved(first + second) });
  const messy = await check({ trace: saved(`\uFEFF${first}{"ti\n${second}{"ti`.replaceAll("\n", "\r\n\r\n")) });
  expect(clean.server.era).toBe("dual");
  // A reproduction names the file and the line, which differ.
  const verdicts = ({ results }) => JSON.stringify(results, (key, value) => (key === "reproduce" ? undefined : value));
  expect(verdicts(messy)).toEqual(verdicts(clean));
});

test.each([
  [linesOf(OPENING).replace("\n", "\n{oops\n"), "line 2 is not JSON"],
  [`${linesOf(OPENING)}{"launch":"a"}\n`, "line 5 is not a line of a trace"],
  ['{"formatVersion":2}\n', "needs a newer mcp-conformance"],
  ["", "is empty"],
])("refuses a bad file (%#)", async (text, message) => {
  expect(await cli(["--trace", saved(text)])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test("holds no baseline entry stale", async () => {
  const baseline = join(scratchDirectory(), "baseline.json");
  const trace = saved(linesOf([...OPENING, ...BAD_CALL]));
  const failures = ["lifecycle/ping", "jsonrpc/version"].map((rule) => ({ rule, revisions: [protocolVersion] }));
  writeFileSync(baseline, JSON.stringify({ formatVersion: 1, failures }));
  expect((await check({ trace, baseline, updateBaseline: true })).baseline?.stale).toEqual([]);
  expect(JSON.parse(readFileSync(baseline, "utf8")).failures).toHaveLength(3);
});

test.skipIf(process.platform === "win32")("reproduces a failure by showing its line", async () => {
  const { results } = await judge(...OPENING, ...BAD_CALL, client({ id: 3, method: "ping" }));
  const { reproduce } = results.find(({ status }) => status === "fail");
  const { stdout } = await execa("sh", ["-c", reproduce]);
  expect(JSON.parse(stdout).text).toBe(BAD_CALL[1].text);
});
