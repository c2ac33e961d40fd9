import { overlooks } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    "not compared on a call": {
      plant: overlooks("mcp-method", (sent, due) => sent !== undefined && due === "tools/call"),
      says: /^tools\/call with Mcp-Method/,
      settings: MODERN_HTTP,
    },
    "never compared": {
      plant: overlooks("mcp-method", (sent) => sent !== undefined),
      says: /with Mcp-Method: .* got HTTP 200/,
      settings: MODERN_HTTP,
    },
    "compared in any case": {
      plant: overlooks("mcp-method", (sent, due) => sent?.toLowerCase() === due),
      says: /SERVER\/DISCOVER/,
      settings: MODERN_HTTP,
    },
  },
});
