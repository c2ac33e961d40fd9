import { onHttp } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "responses copied to the GET stream": {
      plant: onHttp(async (exchange, next, sessions) => {
        await next();
        const session = sessions.get(exchange.headers["mcp-session-id"] ?? "");
        if (exchange.json?.method === "prompts/get" && exchange.json.params._meta?.progressToken)
          session?.listening[0]?.write(
            JSON.stringify({ jsonrpc: "2.0", id: exchange.json.id, result: { messages: [] } }),
          );
      }),
      says: /resumes nothing/,
      also: { "jsonrpc/response-id": { until: "2025-11-25" }, "streams/replay-own-stream": {} },
    },
  },
});
