import { createServer } from "node:https";
import { describe, expect, it } from "vitest";
import { gate } from "../../reports/gate.js";
import { privateCa } from "../support/certificate.js";
import { listen, serve, vacantUrl } from "../support/http.js";
import { judgeUrl } from "../support/judge.js";
import { onHttp } from "../reference/index.js";

const answering = (status, type, body) => (test) =>
  listen(test, (_request, response) => response.writeHead(status, { "content-type": type }).end(body));
const refusing = (status, code) => async (test) =>
  (
    await serve(
      test,
      onHttp((exchange) => exchange.refuse(status, code, "Not found")),
    )
  ).url;
const streaming = (text) => (test) =>
  listen(test, (_request, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    const timer = setInterval(() => response.write(text), 10);
    response.on("close", () => clearInterval(timer));
  });
const withTls = (test) => listen(test, (_request, response) => response.end(), createServer(privateCa()));
const secure = (url) => url.replace("http:", "https:");

const BAD_URLS = [
  ["a refused connection", vacantUrl, "unreachable", /refused/],
  ["an untrusted certificate", async (test) => secure(await withTls(test)), "tls", /certificate/],
  ["https to a plain port", async (test) => secure((await serve(test)).url), "tls", /handshake/],
  ["http to a TLS port", withTls, "unreachable", /no HTTP response/],
  ["a wrong path", async (test) => `${(await serve(test)).url}x`, "wrong-path", /\/mcpx/],
  ["a wrong path that says -32601", refusing(404, -32601), "wrong-path", /404/],
  ["a wrong path that says -32000", refusing(404, -32000), "wrong-path", /404/],
  ["an HTML page", answering(200, "text/html", "<!doctype html><p>Hello"), "not-mcp", /HTML page/],
  ["another JSON API", answering(200, "application/json", '{"ok":true}'), "not-mcp", /not with JSON-RPC/],
  ["a JSON API with a result", answering(200, "application/json", '{"id":1,"result":"ok"}'), "not-mcp", /JSON-RPC/],
  ["a JSON API with an error", answering(400, "application/json", '{"error":"bad input"}'), "not-mcp", /JSON-RPC/],
  ["a proxy with nothing behind it", answering(502, "text/html", "<html>"), "refused", /502/],
  ["a limit on every request", answering(429, "text/plain", ""), "unreachable", /429/],
  ["a silent stream", streaming(""), "silent", /never ends/],
  ["a stream of comments", streaming(": alive\n\n"), "silent", /never ends/],
  ["no head", (test) => listen(test, () => {}), "silent", /took the request/],
];

describe.concurrent.each(["all", ["2025-06-18"], ["2026-07-28"]].map((spec) => ({ spec })))(
  "with --spec $spec, one diagnosis and no result for",
  ({ spec }) => {
    it.for(BAD_URLS)("%s", async ([, urlOf, cause, says], test) => {
      const report = await judgeUrl(await urlOf(test), { spec, timeoutMs: 2000 });
      expect(report.diagnosis).toMatchObject({ cause, message: expect.stringMatching(says) });
      expect(report.results).toEqual([]);
      expect(gate(report, "must").outcome).toBe("unjudged");
      // Each further opening would wait as long again.
      if (cause === "silent") expect(report.run.launches).toBe(1);
    });
  },
);
