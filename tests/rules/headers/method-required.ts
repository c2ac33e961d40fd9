import { overlooks } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    optional: {
      plant: overlooks("mcp-method", (sent) => sent === undefined),
      says: /without Mcp-Method got HTTP 200/,
      settings: MODERN_HTTP,
    },
    "optional on discovery": {
      plant: overlooks("mcp-method", (sent, due) => !sent && due === "server/discover"),
      says: /^server\/discover without/,
      settings: MODERN_HTTP,
    },
  },
});
