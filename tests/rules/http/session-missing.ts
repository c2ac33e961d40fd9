import { editHead, onHttp, servesHttp } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const answers = (status: number) =>
  editHead((head) => String(head.body).includes("Mcp-Session-Id is required") && (head.status = status));

export default cases({
  legal: {
    "no sessions": { unjudged: "the server issues no session id", plant: servesHttp({ sessions: false }) },
    "an optional id": {
      unjudged: "the server does not require its session id",
      plant: onHttp((exchange, next) => {
        const { json, headers } = exchange;
        const bare = json?.method === "ping" && !json.params && !headers["mcp-session-id"];
        return bare ? exchange.reply(200, { jsonrpc: "2.0", id: json.id, result: {} }) : next();
      }),
    },
  },
  fails: {
    "a DELETE that succeeds": {
      plant: onHttp((exchange, next) =>
        exchange.method === "DELETE" && !exchange.headers["mcp-session-id"] ? exchange.reply(204) : next(),
      ),
      ...onlyUnder("2025-11-25"),
      says: /^A DELETE without/,
    },
    "404": { plant: answers(404), says: /HTTP 404.* instead of 400/ },
    "an error under 200": { plant: answers(200), says: /HTTP 200.* instead of 400/ },
  },
});
