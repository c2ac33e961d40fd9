import { overlooks } from "../../reference/header-plants.js";
import { onHttp } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  legal: {
    "a bare 400 from the HTTP layer": {
      plant: onHttp((exchange, next) =>
        /[^ -~]/.test(exchange.headers["mcp-name"] ?? "") ? exchange.reply(400) : next(),
      ),
      settings: MODERN_HTTP,
    },
  },
  fails: {
    "raw bytes compared": {
      plant: overlooks("mcp-name", (sent) => /[^ -~]/.test(sent ?? "")),
      says: /unencoded non-ASCII/,
      settings: MODERN_HTTP,
    },
    "a lenient decoder": {
      plant: overlooks("mcp-name", (sent) => sent?.includes("!") === true),
      says: /outside base64/,
      settings: MODERN_HTTP,
    },
  },
});
