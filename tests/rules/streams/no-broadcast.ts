import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { RESUMABLE } from "../../support/streams.js";

export default cases({
  legal: {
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
    "writing to every GET stream": {
      plant: onHttp(async (exchange, next, sessions) => {
        await next();
        const [first, second] = sessions.get(exchange.headers["mcp-session-id"] ?? "")?.listening ?? [];
        if (!first || second?.carrier !== exchange) return;
        const write = second.write.bind(second);
        second.write = (data) => {
          first.write(data);
          write(data);
        };
      }),
      says: /"roots\/list" request came on two streams/,
      also: { "jsonrpc/request-id": RESUMABLE },
    },
  },
});
