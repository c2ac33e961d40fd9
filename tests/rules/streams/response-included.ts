import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { pollsFor } from "../../support/streams.js";

export default cases({
  legal: {
    "closing after priming, and answering on the resumed GET": { plant: pollsFor("prompts/list", ["2025-11-25"]) },
  },
  fails: {
    "a stream that just ends": {
      plant: onHttp((exchange, next) => {
        if (
          exchange.json?.method !== "prompts/get" ||
          !exchange.json.params?.name ||
          exchange.headers["mcp-name"] !== (exchange.headers["mcp-method"] && exchange.json.params.name)
        )
          return next();
        exchange.openStream();
        return exchange.response.end();
      }),
      says: /prompts\/get ended without a response\.$/,
    },
    "an early close that cannot be resumed": {
      plant: [
        onHttp((exchange, next) => (exchange.headers["last-event-id"] ? exchange.reply(405) : next())),
        ...pollsFor("prompts/list", ["2025-11-25"]),
      ],
      under: ["2025-11-25"],
      says: /resuming it got HTTP 405/,
    },
  },
});
