import { editHead, onHttp, speaks } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const ignores = (version: RegExp, when = (_exchange) => true) =>
  onHttp((exchange, next) => {
    const { headers } = exchange;
    if (when(exchange) && headers["mcp-session-id"] && version.test(headers["mcp-protocol-version"] ?? ""))
      delete headers["mcp-protocol-version"];
    return next();
  });

export default cases({
  legal: {
    "405 for GET and DELETE, before any check": {
      plant: onHttp((exchange, next) => (exchange.method === "POST" ? next() : exchange.reply(405))),
      settings: { spec: ["2025-11-25"] },
    },
    "no check before 2025-06-18": { unjudged: "out of its revisions", plant: [speaks("2025-03-26"), ignores(/./)] },
  },
  fails: {
    "a check only of requests": {
      plant: ignores(/2025-11-24/, ({ json }) => !json?.method || !("id" in json)),
      ...onlyUnder("2025-11-25"),
      says: /^A DELETE with .*and 2 more/,
    },
    "no check on a GET, of which one may be open": {
      plant: [
        ignores(/./, ({ method }) => method === "GET"),
        onHttp((exchange, next, sessions) => {
          const { listening = [] } = sessions.get(exchange.headers["mcp-session-id"]) ?? {};
          const isTaken = exchange.method === "GET" && listening.some(({ carrier }) => carrier.isOpen);
          return isTaken ? exchange.reply(409) : next();
        }),
      ],
      ...onlyUnder("2025-11-25"),
      says: /^A GET with/,
    },
    "no check": { plant: ignores(/./), says: /not-a-version got HTTP 200/ },
    "a check of the format only": { plant: ignores(/^\d{4}-/), says: /2025-11-24 got HTTP 200/ },
    "another status": {
      plant: editHead(
        (head, { headers }) => headers["mcp-protocol-version"] === "not-a-version" && (head.status = 500),
      ),
      says: /HTTP 500/,
    },
  },
});
