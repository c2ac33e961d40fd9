import { describe, expect, it } from "vitest";
import { LEGACY, REVISIONS, revisionsIn } from "../../schemas/revisions.js";
import { onHttp, referenceSite, servesHttp, speaks } from "../reference/index.js";
import { failuresOf, judge, judgeUrl } from "../support/judge.js";

const ALL_LEGACY = revisionsIn(LEGACY);
const OVER_HTTP = { transport: "streamable-http" } as const;

describe.concurrent("the reference server passes over HTTP", () => {
  it.each([
    { name: "dual-era", plant: [], judged: REVISIONS },
    { name: "legacy only", plant: speaks(...ALL_LEGACY), judged: ALL_LEGACY },
    { name: "modern only", plant: speaks("2026-07-28"), judged: ["2026-07-28"] },
    { name: "with JSON replies", plant: servesHttp({ replies: "json" }), judged: REVISIONS },
    { name: "without sessions", plant: servesHttp({ sessions: false, replies: "json" }), judged: REVISIONS },
    { name: "without a GET stream", plant: servesHttp({ listens: false }), judged: REVISIONS },
  ])("$name", async ({ plant, judged }) => {
    const report = await judge(plant, OVER_HTTP);
    expect(report).toMatchObject({ judged, server: { transport: "streamable-http" } });
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ status }) => status === "blocked")).toEqual([]);
  });

  it("on HTTP+SSE", async () => {
    const report = await judge(speaks(...ALL_LEGACY), { transport: "http+sse" });
    expect(report).toMatchObject({ judged: ALL_LEGACY, server: { transport: "http+sse" } });
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ status }) => status === "blocked")).toEqual([]);
  });

  it("and is left with no session open", async () => {
    let opened = 0;
    const site = await referenceSite([
      onHttp((exchange, next) => {
        if (exchange.json?.method === "initialize") opened++;
        return next();
      }),
    ]);
    await judgeUrl(site.url).finally(() => site.close());
    expect(opened).toBeGreaterThan(3);
    expect(site.sessions.size).toBe(0);
  });
});

it("is locked out of a server that takes the opening but guards every list", async () => {
  const guardsLists = onHttp((exchange, next) =>
    exchange.json?.method?.endsWith("/list") ? exchange.reply(401) : next(),
  );
  const report = await judge([speaks("2025-11-25"), guardsLists], OVER_HTTP);
  expect(report.diagnosis?.cause).toBe("locked-out");
  expect(failuresOf(report)).toEqual({});
});

it("gives one finding for a batch that is refused with a made-up id", async () => {
  const refusal = { jsonrpc: "2.0", id: "server-error", error: { code: -32602, message: "Not one message" } };
  const refusesBatches = onHttp((exchange, next) => (exchange.json?.[0]?.id ? exchange.reply(400, refusal) : next()));
  const report = await judge([speaks("2025-03-26"), refusesBatches], OVER_HTTP);
  expect(failuresOf(report)).toEqual({ "jsonrpc/accepts-batch": ["2025-03-26"] });
});
