import { overlooks } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    optional: {
      plant: overlooks("mcp-name", (sent) => sent === undefined),
      says: /without Mcp-Name.*and 2 more/,
      settings: MODERN_HTTP,
    },
    "optional on reads": {
      plant: overlooks("mcp-name", (sent, _due, method) => !sent && method === "resources/read"),
      says: /^resources\/read without/,
      settings: MODERN_HTTP,
    },
  },
});
