import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, it, vi } from "vitest";
import { findBrowser } from "../harness/render/browser.js";
import { compareReports } from "../reports/compare/index.js";
import { renderHtml } from "../reports/html/index.js";
import { extensionAt } from "../schemas/extensions.js";
import { RULES } from "../suites/index.js";
import { INITIALIZED, VIEW, viewPage, withApp } from "./reference/apps.js";
import { editAnswer, onRequest } from "./reference/index.js";
import { withTasks } from "./reference/tasks.js";
import { forgetting } from "./rules/tasks/kept.js";
import { failuresOf, judge } from "./support/judge.js";

const MODERN = { spec: ["2026-07-28" as const] };

it("sends nothing for an extension that the server does not use, and asks for no flag", async () => {
  const rule = RULES.filter(({ clauses }) => clauses.some(({ at }) => extensionAt(at)))
    .filter((one) => !Object.hasOwn(one.uses ?? {}, "allTraffic"))
    .map(({ id }) => id);
  const methods = new Set<string>();
  const noting = onRequest("*", ({ method }, _peer, next) => (methods.add(method), next()));
  const { results, server } = await judge(noting, { ...MODERN, rule });
  expect(
    [...methods].filter(
      (method) => !/^(?:initialize|server\/discover|(?:tools|prompts|resources.*)\/list)$/.test(method),
    ),
  ).toEqual([]);
  const own = results.filter((result) => rule.includes(result.rule));
  expect(new Set(own.map(({ status, message }) => `${status}: ${message.slice(0, 23)}`))).toEqual(
    new Set(["skip: the server does not use"]),
  );
  expect(server.extensions).toEqual([]);
});

describe("a comparison", () => {
  const check = (...plants) => judge(plants, { ...MODERN, rule: "apps/tool-meta" });
  const changes = async (before, after) =>
    (await compareReports(await check(...before), await check(...after))).changes.map(
      ({ kind, path }) => `${kind} ${path}`,
    );
  const app = withApp({ onlyForUi: true });

  it.each([
    [
      "a declared extension",
      [withTasks()],
      [],
      ["breaking capabilities.extensions.io.modelcontextprotocol/tasks", "breaking "],
    ],
    [
      "its last view",
      [app],
      [withApp({ meta: {} })],
      ["breaking extensions.io.modelcontextprotocol/ui", "breaking _meta.ui.resourceUri"],
    ],
    [
      "a caller",
      [app],
      [withApp({ meta: { ui: { resourceUri: VIEW, visibility: ["app"] } } })],
      ["breaking _meta.ui.visibility"],
    ],
    ["only the deprecated key", [withApp({ meta: { "ui/resourceUri": VIEW } })], [app], []],
  ])("of a server that lost %s", async (_lost, before, after, expected) => {
    expect(await changes(before, after)).toEqual(expected);
  });
});

describe("--render", () => {
  const settings = { ...MODERN, rule: "apps", render: true, timeoutMs: 20_000 };

  it("without a browser says so in one line, and passes no run", async () => {
    vi.stubEnv("MCP_CONFORMANCE_BROWSER", "/no/such/browser");
    const { diagnosis } = await judge(withApp(), settings).finally(() => vi.unstubAllEnvs());
    expect(diagnosis).toMatchObject({
      cause: "incomplete",
      message: expect.stringContaining("could not start /no/such/browser"),
    });
  });

  it.skipIf(!findBrowser())(
    "lets no view reach the network, blames none for that, and shows each as a picture",
    async () => {
      const reached: string[] = [];
      const tcp = createServer((socket) => (reached.push("tcp"), socket.destroy())).listen(0, "127.0.0.1");
      await once(tcp, "listening");
      const udp = createSocket("udp4").on("message", () => reached.push("udp"));
      await once(udp.bind(0, "127.0.0.1"), "listening");
      const at = `127.0.0.1:${Object(tcp.address()).port}`;
      const origins = [`http://${at}`, `https://${at}`, `wss://${at}`];
      const reaching = withApp({
        ui: { csp: { connectDomains: origins, resourceDomains: origins, frameDomains: origins } },
        html: viewPage({
          head: `<link rel="preconnect" href="https://${at}"><script src="https://${at}/lib.js"></script><script>lib()</script>`,
          afterResult: `${INITIALIZED}
          fetch("http://${at}"); navigator.sendBeacon("https://${at}"); new WebSocket("wss://${at}"); open("https://${at}");
          document.body.append(Object.assign(document.createElement("iframe"), { src: "https://${at}" }));
          const peer = new RTCPeerConnection({ iceServers: [
            { urls: "stun:127.0.0.1:${udp.address().port}" }, { urls: "turn:${at}?transport=tcp", username: "a", credential: "b" }] });
          peer.createDataChannel(""); peer.setLocalDescription();`,
        }),
      });
      const token = "sk-4f9a8b7c6d5e4f3a";
      const head = `<title>${token}</title><script>localStorage.seen = 1; try { eval("1") } catch {}; parent.postMessage(1n, "*")</script>`;
      const telling = withApp({ name: "telling", uri: "ui://telling", html: viewPage({ head }) });
      const unbundled = withApp({
        name: "unbundled",
        uri: "ui://unbundled",
        html: '<!doctype html><script src="/assets/index.js"></script>',
      });
      const report = await judge([reaching, telling, unbundled], { ...settings, env: { API_TOKEN: token } }).finally(
        () => {
          tcp.close();
          udp.close();
        },
      );

      expect(reached).toEqual([]);
      expect(failuresOf(report)).toEqual({ "apps/view-csp": MODERN.spec });
      expect(report.results.flatMap(({ findings = [] }) => findings.map(({ subject }) => subject))).toEqual([
        'resource "ui://unbundled" (a relative URL)',
      ]);
      expect(report.views).toEqual([
        { uri: VIEW, note: expect.stringContaining("needs the network"), screenshot: expect.stringMatching(/^iVBOR/) },
        { uri: "ui://telling", note: expect.stringContaining("could show a secret") },
        expect.objectContaining({ uri: "ui://unbundled" }),
      ]);
      const html = renderHtml([{ report }], { failOn: "must" });
      expect(html.match(/<img [^>]*src="data:image\/png;base64,/g)).toHaveLength(2);
      expect(html).not.toMatch(/<iframe|RTCPeerConnection/);
    },
  );
});

it("blocks tasks/kept when a task that is gone had no valid ttl", async () => {
  const spoil = editAnswer("tasks/get", (task) => (task["ttl" in task ? "ttl" : "ttlMs"] = "a minute"));
  const settings = { callReadOnly: true, rule: "tasks/kept", spec: ["2025-11-25", "2026-07-28"] };
  const { results } = await judge([spoil, ...forgetting()], settings);
  const blocked = { status: "blocked", message: "a task that is gone had no valid ttl" };
  expect(results.filter(({ rule }) => rule === "tasks/kept")).toMatchObject([blocked, blocked]);
});
