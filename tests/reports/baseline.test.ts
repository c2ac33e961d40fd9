import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BaselineFile } from "../../library/baseline-file.js";
import { compareReports } from "../../reports/compare/index.js";
import { gate } from "../../reports/gate.js";
import { scratchDirectory } from "../cli/run.js";
import { configure, onEndOfInput, onRequest, onStart, rpcError } from "../reference/index.js";
import { judge } from "../support/judge.js";
import { isMadeUp } from "../support/lists.js";

/** Release 0.1.0 wrote it for a server with `FAULTS`. */
const RELEASED = new URL("../fixtures/v1/baseline-broad-subjects.json", import.meta.url);

const wrongCode = (code) =>
  onRequest("*", ({ method, params }, _peer, next) =>
    method.includes("nonexistent") || (method === "tools/list" && isMadeUp(params?.cursor ?? ""))
      ? Promise.reject(rpcError(code))
      : next(),
  );
const banner = (text) => onStart((peer) => peer.writeStdout(`${text}\n`));
const farewell = onEndOfInput((peer, next) => {
  peer.writeStdout("Bye\n");
  next();
});
const untyped = configure(({ tools }) => void delete tools[0].inputSchema.type);
const FAULTS = [wrongCode(-32603), banner("Server running"), untyped];

const run = (plants) => judge(plants, { spec: ["2025-11-25"] });
const unexcused = ({ results }) =>
  results.flatMap(({ rule, findings }) =>
    (findings ?? []).filter(({ baseline }) => !baseline).map(({ subject }) => `${rule}: ${subject}`),
  );

function releasedBaseline() {
  const path = join(scratchDirectory(), "baseline.json");
  copyFileSync(RELEASED, path);
  const settle = async (report, update = false) => (await BaselineFile.open(path, update)).settle({ report }, String);
  return { path, settle, read: () => JSON.parse(readFileSync(path, "utf8")) };
}

test("a released baseline excuses what it did, and is stale only once the faults are gone", async () => {
  const { settle } = releasedBaseline();
  const same = await settle(await run(FAULTS));
  expect([unexcused(same), same.baseline.stale, gate(same, "compat").outcome]).toEqual([[], [], "passed"]);
  expect((await settle(await run([]))).baseline.stale).toHaveLength(4);
});

test("an update narrows released entries and keeps their reasons, and then another fault is new", async () => {
  const { path, settle, read } = releasedBaseline();
  const old = read();
  for (const entry of old.failures) entry.reason = `Why ${entry.rule}`;
  writeFileSync(path, JSON.stringify(old));

  await settle(await run(FAULTS), true);
  expect(read().failures.map(({ subject, reason }) => [subject, reason])).toEqual([
    ["the server (error -32603)", "Why jsonrpc/unknown-method-code"],
    ["tools/list (error -32603)", "Why pagination/invalid-cursor"],
    ["the server (text at start)", "Why stdio/clean-stdout"],
    ['tool "echo" inputSchema.type', "Why tools/list-shape"],
  ]);
  expect(unexcused(await settle(await run([wrongCode(-32603), banner("Up at 12:01, pid 7"), untyped])))).toEqual([]);
  expect(unexcused(await settle(await run([wrongCode(-32600), farewell, untyped]))).sort()).toEqual([
    "jsonrpc/unknown-method-code: the server (error -32600)",
    "pagination/invalid-cursor: tools/list (error -32600)",
    "stdio/clean-stdout: the server (text after start)",
  ]);
});

test("a fault in traffic that --skip leaves out is not stale, though one that is fixed is", async () => {
  const { path, settle } = releasedBaseline();
  writeFileSync(path, '{ "formatVersion": 1, "failures": [] }');
  const dumps = (method) =>
    onRequest(method, (_request, _peer, next) =>
      Promise.resolve()
        .then(next)
        .catch((error) => Promise.reject(Object.assign(error, { message: "at line\n".repeat(9) }))),
    );
  await settle(await run([dumps("prompts/get"), dumps("tools/call")]), true);
  const stale = async (report) => (await settle(report)).baseline.stale.map(({ subject }) => subject);
  const plants = [dumps("prompts/get"), dumps("tools/call")];
  expect(await stale(await judge(plants, { spec: ["2025-11-25"], skip: "prompts" }))).toEqual([]);
  expect(await stale(await run([dumps("tools/call")]))).toEqual(["the server (prompts/get)"]);
});

test("a run with a diagnosis neither writes the baseline nor calls an entry stale", async () => {
  const { settle, read } = releasedBaseline();
  const before = read();
  const diagnosis = { cause: "limit", message: "Stopped.", fix: "Run it again.", evidence: [] };
  const { baseline } = await settle({ ...(await run([])), diagnosis }, true);
  expect([baseline.stale, baseline.updated, baseline.notUpdated, read()]).toEqual([[], undefined, true, before]);
});

test("a comparison takes a released report's broad subject for the same fault, and a changed fault for new", async () => {
  const now = await run([wrongCode(-32603)]);
  const released = structuredClone(now);
  for (const { rule, findings = [] } of released.results)
    for (const finding of findings) finding.subject = rule === "pagination/invalid-cursor" ? "tools/list" : "";
  expect(await compareReports(released, now)).toMatchObject({ regressions: [], fixes: [] });
  expect((await compareReports(now, await run([wrongCode(-32600)]))).regressions).toHaveLength(2);
});
