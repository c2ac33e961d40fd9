import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editResult, onInput, onRequest, onStart, speaks } from "../reference/index.js";
import { serve } from "../support/http.js";
import { cli, reference, scratchDirectory, script } from "./run.js";

const LEGACY = speaks("2025-06-18");

async function probe(...target) {
  const { stdout, exitCode } = await cli(["probe", "--format", "json", ...target]);
  return { exitCode, ...JSON.parse(stdout) };
}

const launch = async (...plants) => ["--", ...(await reference(...plants)).argv];

test.each([
  ["legacy", [LEGACY], { legacy: true, modern: false, dual: true }],
  ["modern", [speaks("2026-07-28")], { legacy: false, modern: true, dual: true }],
  ["dual", [speaks("2025-11-25", "2026-07-28")], { legacy: true, modern: true, dual: true }],
])("it tells which clients can connect to a %s server", async (era, plants, clients) => {
  const report = await probe(...(await launch(...plants)));
  expect(report).toMatchObject({ exitCode: 0, formatVersion: 1, server: { era }, clients, opening: { reached: true } });
  expect(report.discovery.withMeta.kind).toBe(clients.modern ? "result" : "error");
  expect("migration" in report).toBe(era === "legacy");
});

test("a legacy server that exits on server/discover defeats a dual-era client", async () => {
  const dies = onInput((line, peer, next) => (line.includes("server/discover") ? peer.exit(1) : next()));
  const { clients, exitCode } = await probe(...(await launch(LEGACY, dies)));
  expect({ exitCode, ...clients }).toEqual({ exitCode: 0, legacy: true, modern: false, dual: false });
});

test("over HTTP it lists, and runs nothing even if the config file would", async (context) => {
  const methods = new Set();
  const site = await serve(
    context,
    onRequest("*", (request, _peer, next) => (methods.add(request.method), next())),
  );
  const config = join(scratchDirectory(), "config.json");
  writeFileSync(config, JSON.stringify({ url: String(site.url), callReadOnly: true }));
  const { server } = await probe("--config", config);
  expect(server).toMatchObject({ transport: "streamable-http", ceiling: "2026-07-28" });
  expect(methods).toContain("tools/list");
  for (const method of ["tools/call", "resources/read", "prompts/get"]) expect(methods).not.toContain(method);
});

test("a legacy server over HTTP is told to give up its sessions and its GET stream", async (context) => {
  const { stdout } = await cli(["probe", "--url", String((await serve(context, LEGACY)).url)]);
  expect(stdout).toMatch(/To speak 2026-07-28[^]*Keep no session[^]*without the GET stream/);
});

test("it sees a server that serves early and asks for roots", async () => {
  const source = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    const say = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
    if (method === "notifications/initialized") say({ id: "r", method: "roots/list" });
    if (!method || id === undefined) return;
    const opened = { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } };
    const result = { initialize: opened, ping: {}, "tools/list": { tools: [] } }[method];
    say(result ? { id, result } : { id, error: { code: -32601, message: "no" } });
  })`;
  const report = await probe("--", ...script(source));
  expect(report.deprecated.map(({ feature }) => feature)).toEqual(["roots"]);
  expect(report.migration.map(({ seen }) => seen)).toEqual([
    "it opens only with initialize",
    "it gives results",
    "it declares tools",
    "it sends roots/list",
  ]);
  expect(report).toMatchObject({ beforeInitialize: { kind: "result" }, withoutInitialized: { kind: "result" } });
  expect(report.handshakes.at(-1)).toMatchObject({ asked: "2999-01-01", offered: "2025-11-25" });
});

test("a server that does not start still gets a profile, with the diagnosis", async () => {
  expect(await probe("--", ...script("console.error('no database'); process.exit(3)"))).toMatchObject({
    exitCode: 2,
    clients: { legacy: false, modern: false, dual: false },
    startup: { reached: false },
    diagnosis: { cause: "exited" },
    stderr: "no database",
  });
});

test("the screen masks secrets and escapes the server's text", async () => {
  const named = editResult("initialize", (result) => void (result.serverInfo.name = "bad\u001b[2Jname"));
  const leaks = onStart((peer) => peer.writeStderr("key hunter2hunter2\n"));
  const { stdout } = await cli(["probe", "--env", "API_KEY=hunter2hunter2", ...(await launch(LEGACY, named, leaks))]);
  expect(stdout).toContain("bad\\u001b[2Jname");
  expect(stdout).toContain("key [masked API_KEY]");
  expect(stdout).toMatch(/modern-only +cannot connect/);
});
