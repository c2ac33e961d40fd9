import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { gate } from "../../reports/gate.js";
import { REVISIONS } from "../../schemas/revisions.js";
import {
  editHead,
  editMessage,
  onHttp,
  onInput,
  onRequest,
  onStart,
  rpcError,
  servesHttp,
} from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

const OVER_HTTP = { transport: "streamable-http" };

function sessionsLast(requests) {
  const used = new Map();
  return onHttp((exchange, next) => {
    const id = exchange.headers["mcp-session-id"];
    used.set(id, (used.get(id) ?? 0) + 1);
    return id && used.get(id) > requests ? exchange.reply(404, "Session expired") : next();
  });
}

function answersRequest(number, status) {
  let count = 0;
  return onHttp((exchange, next) => (++count === number ? exchange.reply(status, "Trouble") : next()));
}

/** Serves so many requests in each window, and names the window's end as `retryAfter` spells it. */
function limitsRate(most, windowMs, retryAfter) {
  let [start, count] = [0, 0];
  return onHttp((exchange, next) => {
    if (Date.now() - start >= windowMs) [start, count] = [Date.now(), 0];
    return ++count <= most ? next() : exchange.reply(429, "Slow down", { "retry-after": retryAfter(start + windowMs) });
  });
}

const retiresAfter = (replies) =>
  editMessage((message, peer) => {
    if (message.method || (peer.state.replies = (peer.state.replies ?? 0) + 1) !== replies) return;
    peer.hang();
    setImmediate(() => peer.exit(0));
  });

const throttlesReads = (message) =>
  onRequest("resources/read", (_request, { state }, next) => {
    state.reads = (state.reads ?? []).filter((time) => Date.now() - time < 150);
    if (state.reads.length >= 2) throw rpcError(-31005, message);
    state.reads.push(Date.now());
    return next();
  });

function endsTheCopyBefore() {
  let before;
  return onStart((peer) => {
    before?.exit(137);
    before = peer;
  });
}

const readsSlowly = (reportsProgress, ms) =>
  onRequest("resources/read", async ({ params }, peer, next) => {
    const result = await next();
    const progressToken = params._meta?.progressToken;
    if (params.uri !== (peer.state.slowUri ??= params.uri) || !params.uri.endsWith("readme")) return result;
    for (let progress = 1; progress <= ms / 500; progress++) {
      await sleep(500);
      if (reportsProgress && progressToken) peer.notify("notifications/progress", { progressToken, progress });
    }
    return result;
  });

const compresses = editHead((head) => {
  if (!head.body) return;
  head.body = gzipSync(head.body);
  head.headers["content-encoding"] = "gzip";
});

// Not side by side, since runs in memory would starve the others of their turns at the sockets.
describe("a legal server passes, with everything judged", () => {
  it.each([
    ["it ends each session after 15 requests", sessionsLast(15), OVER_HTTP],
    ["it does so while its tools are called", sessionsLast(15), { ...OVER_HTTP, callReadOnly: true }],
    ...[1, 3, 9, 60, 200].map((at) => [`a proxy gives one 502, to request ${at}`, answersRequest(at, 502), OVER_HTTP]),
    ["it gives one 500", answersRequest(40, 500), OVER_HTTP],
    ["it compresses its replies", [servesHttp({ replies: "json" }), compresses], OVER_HTTP],
    ["it limits the rate, and says for how many seconds", limitsRate(150, 1000, () => "1"), OVER_HTTP],
    ["it says until when", limitsRate(150, 1000, (end) => new Date(end + 999).toUTCString()), OVER_HTTP],
    ["it does not say", limitsRate(150, 1000, () => undefined), OVER_HTTP],
    ["its worker exits after 25 replies", retiresAfter(25), {}],
    ["its worker exits after 18 replies", retiresAfter(18), {}],
    ["a read outlasts the timeout, with progress", readsSlowly(true, 4000), {}],
    ["a read outlasts the timeout, without", readsSlowly(false, 2000), { spec: ["2025-11-25"] }],
    [
      "it answers a batch late",
      onInput((line, _peer, next) => (line.startsWith("[") ? sleep(2500).then(() => next()) : next())),
      { timeoutMs: 10_000 },
    ],
    ["it throttles reads with a code of its own", throttlesReads("Rate limit exceeded"), {}],
    ["it does so in words of its own", throttlesReads("Busy"), {}],
    ["each copy ends the one before", endsTheCopyBefore(), {}],
  ])("%s", async (_name, plants, setup) => {
    const report = await judge(plants, setup);
    expect(report.diagnosis).toBeUndefined();
    expect(report.results.filter(({ status }) => status === "fail").map((r) => `${r.rule}: ${r.message}`)).toEqual([]);
    expect(report.judged).toEqual(setup.spec ?? REVISIONS);
    expect(report.results.filter(({ status }) => status === "blocked")).toEqual([]);
  });
});

describe("a run is incomplete", () => {
  const after30 = (status) => {
    let count = 0;
    return onHttp((exchange, next) => (++count > 30 ? exchange.reply(status) : next()));
  };
  const noDatabase = (method) => onRequest(method, () => Promise.reject(rpcError(-32603, "No database")));
  const limitsRevision = onHttp((exchange, next) =>
    `${exchange.body} ${exchange.headers["mcp-protocol-version"]}`.includes("2025-06-18")
      ? exchange.reply(429)
      : next(),
  );
  const endless = onRequest("tools/list", async (request, { state }, next) => {
    delete request.params?.cursor;
    return { ...(await next()), tools: [], nextCursor: String((state.page = (state.page ?? 0) + 1)) };
  });

  it.each([
    ["429 after 30 requests", after30(429), OVER_HTTP, /limits the rate/],
    ["503 after 30 requests", after30(503), OVER_HTTP, /unavailable/],
    ["401 after 30 requests", after30(401), OVER_HTTP, /credentials/],
    [
      "no list can be read",
      ["tools/list", "prompts/list", "resources/list"].map(noDatabase),
      {},
      /the tools .*No database/,
    ],
    [
      "429 for a named revision",
      limitsRevision,
      { ...OVER_HTTP, spec: ["2025-06-18", "2025-11-25"] },
      /whole check under 2025-06-18/,
    ],
    ["pages that never end", endless, { spec: ["2025-11-25"] }, /had not ended after 2000 pages/],
  ])("%s", async (_name, plants, setup, says) => {
    const report = await judge(plants, { timeoutMs: 1500, ...setup });
    expect(report.diagnosis).toMatchObject({ cause: "incomplete", message: expect.stringMatching(says) });
    expect(gate(report, "must").outcome).toBe("unjudged");
  });

  it("but a failure still fails it", async () => {
    const report = await judge([noDatabase("prompts/list"), onStart((peer) => peer.writeStdout("Hello\n"))]);
    expect([report.diagnosis.cause, gate(report, "must").outcome]).toEqual(["incomplete", "failed"]);
  });

  it("but not for a topic that was left out", async () => {
    const report = await judge(noDatabase("prompts/list"), { skip: ["prompts"] });
    expect([report.diagnosis, gate(report, "must").outcome]).toEqual([undefined, "passed"]);
  });
});

describe.concurrent("a real tool call is never repeated", () => {
  it.each([404, 429, 500, 502, 503])("after HTTP %i", async (status) => {
    let calls = 0;
    const refuses = onHttp((exchange, next) =>
      exchange.json?.params?.name === "echo" ? (calls++, exchange.reply(status)) : next(),
    );
    const report = await judge(refuses, { ...OVER_HTTP, spec: ["2025-06-18"], call: ["echo"] });
    expect(calls).toBe(1);
    expect(failuresOf(report)).toEqual(status === 500 ? { "jsonrpc/request-answered": ["2025-06-18"] } : {});
    expect(report.diagnosis?.cause).toBe(status === 500 ? undefined : "incomplete");
  });
});

it("a passing server error is reported", async () => {
  const { server } = await judge(answersRequest(20, 502), OVER_HTTP);
  expect(server.observations).toEqual([expect.stringMatching(/intermittent HTTP 502/)]);
});
