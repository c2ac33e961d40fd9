import {
  editEvent,
  editHead,
  editOutput,
  editResult,
  NO_REPLY,
  onHttp,
  onNotification,
  onRequest,
  onStart,
  rpcError,
  servesHttp,
  speaks,
  type Plant,
} from "../../../tests/reference/index.js";
import type { Feature } from "./feature.js";
import { editing } from "./fields.js";

const stdio = (id: string, ...plants: Plant[]): Feature => ({ id, plants: () => plants });
const http = (id: string, ...plants: Plant[]): Feature => ({ ...stdio(id, ...plants), transport: "streamable-http" });
const legacy = (feature: Feature): Feature => ({ ...feature, era: "legacy" });
const modern = (feature: Feature): Feature => ({ ...feature, era: "modern" });

const writes = (text: string) => onStart((peer) => peer.writeStdout(text));
const refuses = (method: string, code: number) => onRequest(method, () => Promise.reject(rpcError(code)));
const endsWithCursor = (nextCursor: string) => editResult("tools/list", (result) => ({ ...result, nextCursor }));
const ignoresCursor = onRequest("tools/list", (request, _, next) =>
  next({ ...request, params: { ...request.params, cursor: undefined } }),
);
const refusesAfterDiscover = onRequest("*", ({ method }, { state }, next) => {
  state.discovered ||= method === "server/discover";
  return state.discovered && method === "initialize" ? Promise.reject(rpcError(-32600)) : next();
});
const refusesOtherVersions = onRequest("initialize", ({ params }, { revision }, next) =>
  params?.protocolVersion === revision ? next() : Promise.reject(rpcError(-32602, "Unsupported protocol version")),
);
const answersGet = (status: number) =>
  onHttp((exchange, next) => (exchange.method === "GET" ? exchange.reply(status, "No") : next()));
const acceptsWith = (status: number, body?: string) =>
  editHead((head) => {
    if (head.status !== 202) return;
    Object.assign(head, { status, body });
    if (body) head.headers["content-type"] = "application/json";
  });
const labelsJson = (type: string) => [
  servesHttp({ replies: "json" }),
  editHead(
    ({ status, headers }, { method }) => method === "POST" && status === 200 && (headers["content-type"] = type),
  ),
];

export const PROTOCOL_FEATURES: readonly Feature[] = [
  stdio("refused cursor", endsWithCursor("more")),
  stdio("refused empty cursor", endsWithCursor("")),
  stdio("repeated cursor", ignoresCursor, endsWithCursor("again")),
  stdio("repeated empty cursor", ignoresCursor, endsWithCursor("")),
  { id: "null error", plants: (era) => [editing("reply", era, (reply) => (reply.error = null))] },
  { id: "extra member", plants: (era) => [editing("reply", era, (reply) => (reply.took = 1))] },
  { id: "id as a string", plants: (era) => [editing("reply", era, (reply) => (reply.id = String(reply.id)))] },

  stdio("banner", writes("Server started\n")),
  stdio("blank line", writes("\n")),
  stdio("JSON log line", writes('{"level":"info","message":"started"}\n')),
  stdio(
    "log lines between messages",
    editOutput((line) => `Handled\n${line}`),
  ),
  stdio(
    "text before a message",
    editOutput((line) => `Handled ${line}`),
  ),
  stdio("byte order mark", writes("\uFEFF")),
  stdio(
    "CRLF",
    editOutput((line) => line.replace(/\n$/, "\r\n")),
  ),
  stdio(
    "no newline",
    editOutput((line) => line.trimEnd()),
  ),
  stdio(
    "several lines",
    editOutput((line) => `${JSON.stringify(JSON.parse(line), undefined, 2)}\n`),
  ),
  stdio(
    "Content-Length",
    editOutput((line) => `Content-Length: ${Buffer.byteLength(line) - 1}\r\n\r\n${line.trimEnd()}`),
  ),
  stdio(
    "Latin-1",
    editOutput((line) => Buffer.from(line.replace("A tool", "Un café"), "latin1")),
  ),

  legacy(
    stdio(
      "answered notification",
      onNotification("*", (_, peer) => peer.send({ jsonrpc: "2.0", id: null, error: { code: -32601, message: "No" } })),
    ),
  ),
  legacy(
    stdio(
      "silent on discover",
      onRequest("server/discover", () => NO_REPLY),
    ),
  ),
  legacy(
    stdio(
      "exit on discover",
      onRequest("server/discover", (_, peer) => peer.exit(1)),
    ),
  ),
  legacy(stdio("initialize refused after discover", refusesAfterDiscover)),
  legacy(stdio("no counter-offer", speaks("2025-03-26"), refusesOtherVersions)),
  legacy(stdio("setLevel refused", refuses("logging/setLevel", -32601))),
  modern(stdio("listen refused", refuses("subscriptions/listen", -32601))),
  stdio("prompts refused", refuses("prompts/list", -32601)),
  stdio("prompts fail", refuses("prompts/list", -32603)),
  stdio("resources fail", refuses("resources/list", -32603)),
  stdio("resources refused", refuses("resources/list", -32601)),

  http("JSON replies", servesHttp({ replies: "json" })),
  http("JSON as text/plain", ...labelsJson("text/plain")),
  http(
    "event of another type",
    editEvent((text, { data }) => (data ? `event: reply\ndata: ${data}\n\n` : text)),
  ),
  http(
    "redirect",
    onHttp((exchange, next) =>
      exchange.url.pathname === "/mcp" ? exchange.reply(307, "", { location: "/mcp/" }) : next(),
    ),
  ),
  legacy(http("no sessions", servesHttp({ sessions: false }))),
  legacy(http("notification gets 200", acceptsWith(200))),
  legacy(http("notification gets 204", acceptsWith(204))),
  legacy(http("notification gets a body", acceptsWith(200, "{}"))),
  legacy(http("GET gets 400", answersGet(400))),
  legacy(http("GET gets no stream", answersGet(200))),
  legacy(http("GET gets 404", answersGet(404))),
  legacy(http("GET gets 500", answersGet(500))),
];
