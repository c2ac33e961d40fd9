import { overlooks, refusesWhen } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    "never decoded": {
      plant: refusesWhen(({ headers }) => headers["mcp-name"]?.startsWith("=?base64?")),
      says: /correctly encoded Mcp-Name got HTTP 400/,
      settings: MODERN_HTTP,
    },
    "decoded as ASCII": {
      plant: refusesWhen(({ headers, json }) => headers["mcp-name"] && /[^ -~]/.test(json.params.name ?? "")),
      says: /non-ASCII/,
      settings: MODERN_HTTP,
    },
    "an encoded name is trusted": {
      plant: overlooks("mcp-name", (sent) => /^=\?base64\?[\w+/=]*\?=$/.test(sent ?? "")),
      says: /decodes to a different value/,
      settings: MODERN_HTTP,
    },
    "the marker in any case": {
      plant: overlooks("mcp-name", (sent) => sent?.startsWith("=?BASE64?") === true),
      says: /BASE64/,
      settings: MODERN_HTTP,
    },
  },
});
