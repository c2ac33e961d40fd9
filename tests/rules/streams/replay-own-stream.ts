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
