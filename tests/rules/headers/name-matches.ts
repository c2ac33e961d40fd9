import { overlooks } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    "never compared": {
      plant: overlooks("mcp-name", (sent) => sent !== undefined),
      says: /a different Mcp-Name/,
      settings: MODERN_HTTP,
    },
    "not compared for prompts": {
      plant: overlooks("mcp-name", (sent, _due, method) => sent !== undefined && method === "prompts/get"),
      says: /^prompts\/get/,
      settings: MODERN_HTTP,
    },
    "compared in any case": {
      plant: overlooks("mcp-name", (sent, due) => sent?.toLowerCase() === due),
      says: /another letter case/,
      settings: MODERN_HTTP,
    },
  },
});
