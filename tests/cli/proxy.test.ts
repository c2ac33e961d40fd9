import { createServer, request as forward } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ForwardProxy } from "../../harness/transports/http/proxy.js";
import { check } from "../../index.js";
import { speaks } from "../reference/index.js";
import { privateCa } from "../support/certificate.js";
import { listen, serve, vacantUrl } from "../support/http.js";
import { cli, folderWith } from "./run.js";

const LOGIN = "me:pa55%20word-7f3a";
const NAMES = ["http", "https", "all", "no"].flatMap((kind) => [`${kind}_proxy`, `${kind.toUpperCase()}_PROXY`]);

afterEach(() => void vi.unstubAllEnvs());

function setProxies(variables) {
  for (const name of NAMES) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

/** It wants a login, and takes every request to this one local server, so no name is ever looked up. */
async function proxyTo(context, site) {
  const { port } = new URL(site.url);
  const asked = new Set();
  const admits = ({ url, headers }) => {
    asked.add(url);
    return headers["proxy-authorization"] === `Basic ${btoa(decodeURIComponent(LOGIN))}`;
  };
  const server = createServer().on("connect", (request, socket) => {
    socket.on("error", () => {});
    if (!admits(request)) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => socket.destroy())).pipe(socket);
  });
  const relay = (request, response) => {
    if (!admits(request)) return response.writeHead(407).end();
    const { method, headers, url } = request;
    const onward = forward({ host: "127.0.0.1", port, method, headers, path: new URL(url).pathname }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(response);
    });
    response.on("close", () => onward.destroy());
    request.pipe(onward.on("error", () => response.destroy()));
  };
  return { host: new URL(await listen(context, relay, server)).host, asked };
}

test("an https URL is tunnelled, and a sound server passes", async (context) => {
  const { ca, ...identity } = privateCa();
  const site = await serve(context, speaks("2025-11-25"), {
    create: (listener) => createTlsServer(identity, listener),
  });
  const { host, asked } = await proxyTo(context, site);
  setProxies({ HTTPS_PROXY: `${LOGIN}@${host}`, NODE_EXTRA_CA_CERTS: join(folderWith({ "ca.pem": ca }), "ca.pem") });
  const { exitCode, stdout } = await cli(["--url", "https://mcp.test/mcp", "--spec", "2025-11-25", "--format", "json"]);
  expect([exitCode, [...asked]]).toEqual([0, ["mcp.test:443"]]);
  expect(stdout).toContain(`reached through the proxy ${host} of HTTPS_PROXY`);
  expect(stdout).not.toContain("7f3a");
});

test("an http URL is passed on, and a sound server passes", async (context) => {
  const { host, asked } = await proxyTo(context, await serve(context, speaks("2025-11-25")));
  setProxies({ http_proxy: `http://${LOGIN}@${host}` });
  const { results, diagnosis } = await check({ url: "http://mcp.test:8080/mcp", spec: "2025-11-25" });
  expect([diagnosis, results.filter(({ status, level }) => status === "fail" && level === "MUST")]).toEqual([
    undefined,
    [],
  ]);
  expect(new Set([...asked].map((url) => new URL(url).origin))).toEqual(new Set(["http://mcp.test:8080"]));
});

test.for([
  ["http", (host) => `http://${host}`, /HTTP_PROXY: it answered HTTP 407/],
  ["https", (host) => `http://${host}`, /HTTPS_PROXY: it answered HTTP 403/],
  ["https", (host) => `socks5://${host}`, /holds no http:\/\/ or https:\/\/ URL/],
  ["https", vacantUrl, /through the proxy 127.*ECONNREFUSED/],
])("what the proxy does is not held against the server: %s %#", async ([scheme, addressOf, says], context) => {
  const { host } = await proxyTo(context, await serve(context));
  setProxies({ [`${String(scheme)}_proxy`]: await addressOf(host) });
  const { diagnosis, results } = await check({ url: `${String(scheme)}://mcp.test/mcp` });
  expect([diagnosis, results]).toMatchObject([{ cause: "unreachable", message: expect.stringMatching(says) }, []]);
});

test.each([
  ["https://api.mcp.test", "", true],
  ["https://api.mcp.test", "other.test, p.test", true],
  ["https://api.mcp.test", "other.test, mcp.test", false],
  ["https://api.mcp.test", ".mcp.test", false],
  ["https://api.mcp.test", "*", false],
  ["http://api.mcp.test", "", false],
  ["https://localhost:3000", "", false],
])("HTTPS_PROXY for %s with NO_PROXY=%j applies: %s", (url, NO_PROXY, applies) => {
  setProxies({ HTTPS_PROXY: "http://127.0.0.1:1", NO_PROXY });
  expect(ForwardProxy.for(new URL(url)) !== undefined).toBe(applies);
});
