import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "refusing to resume": {
      unjudged: "the server does not resume a finished stream",
      plant: onHttp((exchange, next) => (exchange.headers["last-event-id"] ? exchange.reply(405) : next())),
    },
  },
  fails: {
    "only when the GET stream is resumed": {
      plant: onHttp((exchange, next, sessions) => {
        const { listening = [], streams = [] } = sessions.get(exchange.headers["mcp-session-id"] ?? "") ?? {};
        if (!listening.some(({ sent }) => sent.some(({ id }) => id === exchange.headers["last-event-id"])))
          return next();
        exchange.openStream();
        return streams.flatMap(({ sent }) => sent).forEach((event) => exchange.writeEvent(event));
      }),
      settings: { transport: "streamable-http", spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /Resuming the GET stream/,
    },
    "one log for all streams": {
      plant: onHttp((exchange, next, sessions) => {
        const last = exchange.headers["last-event-id"];
        if (!last) return next();
        const log = sessions.get(exchange.headers["mcp-session-id"] ?? "")?.streams.flatMap(({ sent }) => sent) ?? [];
        exchange.openStream();
        return log.slice(log.findIndex(({ id }) => id === last) + 1).forEach((event) => exchange.writeEvent(event));
      }),
      says: /response to another request/,
    },
  },
});
