import { sendLog } from "../../support/features.js";
import { onHttp, onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";
import { RESUMABLE } from "../../support/streams.js";

const broadcasts = (when) =>
  onHttp(async (exchange, next, sessions) => {
    await next();
    const [first, second] = sessions.get(exchange.headers["mcp-session-id"] ?? "")?.listening ?? [];
    if (!first || second?.carrier !== exchange) return;
    const write = second.write.bind(second);
    second.write = (data) => {
      if (when(data)) first.write(data);
      write(data);
    };
  });
const logsOnLevel = onRequest("logging/setLevel", (_request, peer, next) => (sendLog(peer), next()));

const updatesSoon = onRequest("resources/subscribe", ({ params }, peer, next) => {
  setTimeout(() => peer.subscribed.has(params.uri) && peer.notify("notifications/resources/updated", params), 100);
  return next();
});

export default cases({
  legal: {
    "the same notification again and again": { plant: logsOnLevel },
    "refusing a second GET": {
      plant: onHttp((exchange, next, sessions) =>
        exchange.method === "GET" &&
        !exchange.headers["last-event-id"] &&
        sessions.get(exchange.headers["mcp-session-id"] ?? "")?.listening.some(({ carrier }) => carrier.isOpen)
          ? exchange.reply(409)
          : next(),
      ),
    },
  },
  fails: {
    "only the updates of a resource": {
      plant: [updatesSoon, broadcasts((data) => data.includes("resources/updated"))],
      ...onlyUnder("2025-11-25"),
      says: /"notifications\/resources\/updated" notification came on two streams/,
    },
    "only notifications": {
      plant: [logsOnLevel, broadcasts((data) => data.includes("notifications/"))],
      settings: { transport: "streamable-http", spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /"notifications\/message" notification came on two streams/,
    },
    "writing to every GET stream": {
      plant: broadcasts(() => true),
      says: /"roots\/list" request came on two streams/,
      also: { "jsonrpc/request-id": RESUMABLE },
    },
  },
});
