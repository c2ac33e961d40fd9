import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { gate } from "../../reports/gate.js";
import { LEGACY, REVISIONS, revisionsIn } from "../../schemas/revisions.js";
import { onHttp, speaks } from "../reference/index.js";
import { listen, serve } from "../support/http.js";
import { failuresOf, judge, judgeUrl } from "../support/judge.js";

const OVER_HTTP = { transport: "streamable-http" } as const;
const blockedIn = ({ results }) => results.filter(({ status }) => status === "blocked");

function limiting(when, headers = {}) {
  let count = 0;
  return onHttp((exchange, next) => (when(exchange, ++count) ? exchange.reply(429, "Slow down", headers) : next()));
}

describe.concurrent.each(["streamable-http", "http+sse"])("over %s, 429 is never a finding", (transport) => {
  it.each([
    ["on some requests", (_exchange, count) => count % 7 === 0],
    ["on half", (_exchange, count) => count > 3 && count % 2 === 0],
    ["on most", (_exchange, count) => count > 3 && count % 4 !== 0],
    ["once a quota is used up", (_exchange, count) => count > 60],
    ["on later openings", ({ json }, count) => count > 3 && /^(initialize|server\/discover)$/.test(json?.method)],
    ["on notifications", ({ json }) => json?.method && json.id === undefined],
    ["on the checker's responses", ({ json }) => json?.result],
    ["on later GETs", ({ method }, count) => count > 3 && method === "GET"],
    ["on lists", ({ json }) => json?.method?.endsWith("/list")],
  ])("%s", async (_name, when) => {
    const era = transport === "http+sse" ? [speaks(...revisionsIn(LEGACY))] : [];
    const only = transport === "http+sse" ? ["2024-11-05"] : ["2025-11-25", "2026-07-28"];
    const report = await judge([...era, limiting(when)], { transport, callReadOnly: true, only });
    expect(report.results.filter(({ status }) => status === "fail").map((r) => `${r.rule}: ${r.message}`)).toEqual([]);
    expect(blockedIn(report).filter(({ message }) => !message.includes("429"))).toEqual([]);
  });
});

describe.concurrent("over HTTP", () => {
  it("a short Retry-After is waited out, and does not count as the server's silence", async () => {
    const limit = limiting((_exchange, count) => [1, 20, 21, 90].includes(count), { "retry-after": "2" });
    const report = await judge(limit, { ...OVER_HTTP, timeoutMs: 1900 });
    expect(report.judged).toEqual(REVISIONS);
    expect([failuresOf(report), blockedIn(report)]).toEqual([{}, []]);
  });

  it.for([302, 307, 308])("a %i to another origin sends nothing there", async (status, test) => {
    const seen = [];
    const location = await listen(test, (request, response) => response.end(String(seen.push(request.url))));
    const url = await listen(test, (_request, response) => response.writeHead(status, { location }).end());
    const report = await judgeUrl(url, { headers: { Authorization: "Bearer s3cr3t-token" } });
    expect(report).toMatchObject({ diagnosis: { cause: "redirected" }, results: [] });
    expect(seen).toEqual([]);
  });

  it("a redirect within the origin keeps the body and the credentials", async (test) => {
    const moved = onHttp((exchange, next) => {
      if (exchange.url.pathname === "/old") return exchange.reply(307, "", { location: "/mcp" });
      return exchange.headers["x-tenant"] === "acme-1" ? next() : exchange.reply(400);
    });
    const { url } = await serve(test, moved);
    const report = await judgeUrl(url.replace("/mcp", "/old"), { headers: { "X-Tenant": "acme-1" } });
    expect(report.judged).toEqual(REVISIONS);
    expect(gate(report, "must").failures).toEqual([]);
  });

  it("credentials in the URL are sent, and reach no report when the server repeats them", async (test) => {
    const seen = new Set();
    const echo = onHttp((exchange) => {
      const { url, headers } = exchange;
      const login = Buffer.from(headers.authorization?.slice(6) ?? "", "base64").toString();
      seen.add(`${login} ${url.searchParams.get("k")}`);
      exchange.reply(404, `${login} ${headers.authorization} ${url.search} ${url.searchParams.get("k")}`);
    });
    const { url } = await serve(test, echo);
    const report = await judgeUrl(`${url.replace("//", "//USERtoken1:PASS%2Fword@")}?k=QUERY%2Bvalue1&BAREtoken1#FRAG`);
    expect(seen).toContain("USERtoken1:PASS/word QUERY+value1");
    expect(JSON.stringify(report)).not.toMatch(/USERt|PASS(%2F|\/)|QUERY%|QUERY\+|BAREt|FRAG|VVNFUn/);
    expect(report.target).toContain(url.slice("http://".length));
  });

  it.for([2, 10, 40, 120].flatMap((at) => ["gone", "503"].map((how) => ({ at, how }))))(
    "a server that is $how from request $at cannot pass",
    async ({ at, how }, test) => {
      let count = 0;
      const dies = onHttp((exchange, next) => {
        if (++count < at) return next();
        return how === "gone" ? site.close() : exchange.reply(503);
      });
      const site = await serve(test, dies);
      const report = await judgeUrl(site.url);
      expect(report.diagnosis).toMatchObject({ cause: how === "gone" ? "unreachable" : "incomplete" });
      expect(gate(report, "never").outcome).toBe("unjudged");
    },
  );

  it("a 500 for an unknown method fails one rule", async () => {
    const crashes = onHttp((exchange, next) =>
      exchange.json?.method?.endsWith("/method") ? exchange.reply(500, "Oops") : next(),
    );
    expect(failuresOf(await judge(crashes, OVER_HTTP))).toEqual({ "jsonrpc/unknown-method": REVISIONS });
  });

  it.each([1, 8])("--jobs %i bounds the requests that wait for a response", async (jobs) => {
    let [waiting, peak] = [0, 0];
    const slow = onHttp(async ({ method }, next) => {
      if (method !== "POST") return next();
      peak = Math.max(peak, ++waiting);
      await sleep(20);
      waiting--;
      return next();
    });
    await judge(slow, { ...OVER_HTTP, jobs });
    expect(peak).toBeGreaterThan(1);
    expect(peak).toBeLessThanOrEqual(4 * Math.min(jobs, 7));
  });
});

// An opening in flight gets half a second to name its session, so no other run may hold up the event loop.
it.for(["initialize", "tools/list"])("an abort during %s ends every session", async (method, test) => {
  const controller = new AbortController();
  const aborts = onHttp(async (exchange, next) => {
    if (exchange.json?.method === method) controller.abort(new Error("enough"));
    await next();
  });
  const site = await serve(test, aborts);
  await expect(judgeUrl(site.url, { signal: controller.signal })).rejects.toThrow("enough");
  expect(site.sessions.size).toBe(0);
});
