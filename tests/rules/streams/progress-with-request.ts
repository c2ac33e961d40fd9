import { extraTool } from "../../reference/calls.js";
import { onHttp, servesHttp, type Plant } from "../../reference/index.js";
import { textResult } from "../../reference/tools.js";
import { cases } from "../../support/cases.js";

const settings = { call: ["extra"], spec: ["2025-06-18" as const] };

/** The answer to its ping shows that the client has read the progress before it. */
const reportsOnGet: Plant = (server) => {
  let report = async () => {};
  let pings = 0;
  onHttp((exchange, next, sessions) => {
    const progressToken = exchange.json?.params?._meta?.progressToken;
    const [stream] = sessions.get(exchange.headers["mcp-session-id"] ?? "")?.listening ?? [];
    if (exchange.json?.id === `read-${pings}`) read();
    if (exchange.json?.params?.name === "extra" && !stream) report = async () => {};
    if (exchange.json?.params?.name === "extra" && stream) {
      report = () => {
        stream.write(
          JSON.stringify({ jsonrpc: "2.0", method: "notifications/progress", params: { progressToken, progress: 1 } }),
        );
        stream.write(JSON.stringify({ jsonrpc: "2.0", id: `read-${++pings}`, method: "ping" }));
        return new Promise((resolve) => (read = resolve));
      };
    }
    return next();
  })(server);
  let read = () => {};
  // It can serve only one call at a time, and only with a token.
  extraTool({ annotations: {}, run: () => report().then(() => textResult("Done")) })(server);
};

export default cases({
  passes: { settings: { ...settings, call: ["count"] } },
  legal: {
    "on the GET stream when the reply is JSON": {
      unjudged: "no request that was answered with a stream reported progress",
      plant: [servesHttp({ replies: "json" }), reportsOnGet],
      settings,
    },
  },
  fails: { "on the GET stream": { plant: reportsOnGet, says: /on the GET stream/, under: ["2025-06-18"], settings } },
});
