import { expect, it } from "vitest";
import { LIMITS } from "../../harness/basics/limits.js";
import { configure, onHttp, onRequest, speaks } from "../reference/index.js";
import { failuresOf, judge } from "../support/judge.js";

const OVER_HTTP = { transport: "streamable-http" };

it.concurrent.each([404, 400])(
  "replicas that refuse each other's sessions with %i get one diagnosis",
  async (status) => {
    const turns = new Map();
    const replicas = onHttp((exchange, next) => {
      const id = exchange.headers["mcp-session-id"];
      turns.set(id, (turns.get(id) ?? 0) + 1);
      return id && turns.get(id) % 2 ? exchange.refuse(status, -32000, "No valid session") : next();
    });
    const report = await judge([speaks("2025-11-25"), replicas], OVER_HTTP);
    expect(report.diagnosis).toMatchObject({ cause: "sessions-not-shared", fix: expect.stringMatching(/replicas/) });
    expect([failuresOf(report), report.server.observations]).toEqual([{}, []]);
  },
);

it("a server that evicts sessions is not said to do anything else", async () => {
  const evicts = onHttp((exchange, next, sessions) => {
    const own = exchange.headers["mcp-session-id"];
    if (sessions.has(own)) for (const id of sessions.keys()) if (id !== own) sessions.delete(id);
    return next();
  });
  const report = await judge([speaks("2025-06-18", "2025-11-25"), evicts], OVER_HTTP);
  expect(Object.keys(failuresOf(report))).toEqual(["http/second-client"]);
  expect(report.server.observations).toEqual([]);
});

it("the report says how many items there was no time for, and those tried are spread over the list", async () => {
  const names = [];
  const prompts = Array.from({ length: 400 }, (_, index) => ({ name: String(index) }));
  const slow = onRequest("prompts/get", async ({ params }, _peer, next) => {
    if (names.push(Number(params.name)) === LIMITS.samples)
      await new Promise((done) => setTimeout(done, LIMITS.everyItemMs + 10));
    return next();
  });
  const many = configure((server) => void Object.assign(server, { prompts, pageSize: 400 }));
  const report = await judge([many, slow], { spec: ["2025-11-25"], rule: "prompts/get-shape", timeoutMs: 10_000 });
  expect(report.server.observations).toEqual([expect.stringMatching(/^Up to 390 of its 400 prompts were left out/)]);
  expect(names).toEqual(expect.arrayContaining([0, 128, 256, 399]));
});

it("a template that could lead the server to another host is not read", async () => {
  const uris = [];
  const templates = ["https://example.com/{page}", "{+uri}", "ssh://{host}/motd", "user://{id}/profile{?full}"];
  const plants = [
    configure(
      (server) =>
        void Object.assign(server, {
          resources: [],
          resourceTemplates: templates.map((uriTemplate) => ({ name: "any", uriTemplate })),
        }),
    ),
    onRequest("resources/read", ({ params }, _peer, next) => (uris.push(params.uri), next())),
  ];
  await judge(plants, { spec: ["2025-11-25"], rule: "resources/read-shape" });
  expect(new Set(uris)).toEqual(
    new Set(["user://1/profile?full=1", "user://mcp-conformance-nonexistent-7f3a9c-value/profile?full=1"]),
  );
});
