import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { onHttp } from "../reference/index.js";
import { privateCa } from "../support/certificate.js";
import { serve, vacantUrl } from "../support/http.js";
import { failuresOf } from "../support/judge.js";
import { cli, scratchDirectory, script } from "./run.js";

const ONE = ["--spec", "2025-11-25", "--format", "json"];
const SOME = [...ONE, "--rule", "jsonrpc,tools"];

/** A stateless server that notes each launch's process id, and runs `fault` on each message. */
async function launched(fault = "", flags = SOME) {
  const url = await vacantUrl();
  const log = join(scratchDirectory(), "pids");
  const source = `
    require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " ");
    require("http").createServer(async (request, response) => {
      const { id, method } = (await require("stream/consumers").json(request).catch(() => null)) ?? {};
      ${fault};
      if (id === undefined) return response.writeHead(method ? 202 : 405).end();
      const opened = { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } };
      const result = { initialize: opened, ping: {}, "tools/list": { tools: [] } }[method];
      const reply = result ? { result } : { error: { code: method === "tools/call" ? -32602 : -32601, message: "no" } };
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
    }).listen(${new URL(url).port}, "127.0.0.1");`;
  const pids = () => readFileSync(log, "utf8").trim().split(" ").map(Number);
  return { run: cli(["--url", url, ...flags, "--", ...script(source)]), pids };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe("--url with a command", () => {
  it("launches the server once, tests it and stops it", async () => {
    const { run, pids } = await launched();
    const { exitCode, stdout } = await run;
    expect([exitCode, JSON.parse(stdout).judged]).toEqual([0, ["2025-11-25"]]);
    expect(pids().map(isRunning)).toEqual([false]);
  });

  it.skipIf(process.platform === "win32")("stops it on Ctrl-C, even if it ignores SIGTERM", async () => {
    const mark = join(scratchDirectory(), "asked");
    const { run, pids } = await launched(
      `process.on("SIGTERM", () => {}); return require("fs").writeFileSync(${JSON.stringify(mark)}, "")`,
    );
    await vi.waitUntil(() => existsSync(mark), 60_000);
    run.kill("SIGINT");
    expect((await run).exitCode).toBe(130);
    expect(pids().map(isRunning)).toEqual([false]);
  });

  it("restarts a server that a probe crashes, and blames only that request", async () => {
    const { run, pids } = await launched(`if (method?.endsWith("/method")) process.exit(1)`);
    const report = JSON.parse((await run).stdout);
    expect(failuresOf(report)).toEqual({ "jsonrpc/unknown-method": ["2025-11-25"] });
    expect(report.results).toContainEqual(expect.objectContaining({ rule: "tools/list-shape", status: "pass" }));
    expect(pids().length).toBeGreaterThan(1);
    expect(pids().filter(isRunning)).toEqual([]);
  });

  it("does not test whatever already holds the port", async (test) => {
    const reached = vi.fn();
    const { url } = await serve(test, onHttp(reached));
    const { exitCode, stdout } = await cli(["--url", url, ...ONE, "--", ...script("")]);
    expect([exitCode, JSON.parse(stdout).diagnosis.cause]).toEqual([2, "port-taken"]);
    expect(reached).not.toHaveBeenCalled();
  });

  it.each([
    { run: script("console.error('no database'); process.exit(3)"), cause: "exited", stderr: "no database" },
    { run: script("setInterval(() => {}, 1000)"), cause: "silent" },
    { run: ["no-such-program-7f3a"], cause: "not-started" },
  ])("diagnoses a server that never listens: $cause", async ({ run, ...diagnosis }) => {
    const patience = diagnosis.cause === "silent" ? ["--startup-timeout", "500ms"] : [];
    const { exitCode, stdout } = await cli(["--url", await vacantUrl(), ...ONE, ...patience, "--", ...run]);
    expect(exitCode).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({ diagnosis, results: [] });
  });
});

it("trusts a private CA through NODE_EXTRA_CA_CERTS", async (test) => {
  const { ca, ...identity } = privateCa();
  const file = join(scratchDirectory(), "ca.pem");
  writeFileSync(file, ca);
  const site = await serve(test, [], { create: (listener) => createServer(identity, listener) });
  const { exitCode } = await cli(["--url", site.url.replace("http:", "https:"), ...SOME], {
    env: { NODE_EXTRA_CA_CERTS: file },
  });
  expect(exitCode).toBe(0);
});

describe("--header", () => {
  it("repeats, reads variables, and stays out of the output", async (test) => {
    let seen;
    const echo = onHttp((exchange) => {
      seen ??= exchange.headers;
      exchange.reply(404, JSON.stringify(exchange.headers));
    });
    const { url } = await serve(test, echo);
    const given = ["Authorization: Bearer ${ONE}", "X-Key:$TWO", "Cookie: a=hidden3", "cookie: b=hidden4"];
    const { stdout, stderr } = await cli(["--url", url, "--verbose", ...given.flatMap((line) => ["--header", line])], {
      env: { ONE: "hidden1\n", TWO: "hidden2" },
    });
    expect(seen).toMatchObject({ authorization: "Bearer hidden1", "x-key": "hidden2", cookie: "a=hidden3; b=hidden4" });
    expect(stdout + stderr).toContain("[masked");
    expect(stdout + stderr).not.toContain("hidden");
  });

  it.for([
    ["Bearer hidden", /takes "Name: value"/],
    ["X-Key: ${NOT_SET_7F3A}", /NOT_SET_7F3A, which is not set/],
    ["X-Key: hidden\nX-Other: 1", /line break/],
    ["Mcp-Session-Id: hidden", /cannot set/],
    ["Authorization: Bearer ", /no credential/],
    ["X-Key:", /is empty/],
  ])("refuses %j", async ([header, says]) => {
    const { exitCode, stderr } = await cli(["--url", await vacantUrl(), "--header", header]);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(says)]);
    expect(stderr).not.toContain("hidden");
  });
});
