import { overlooks } from "../../reference/header-plants.js";
import { speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const lax = overlooks("mcp-protocol-version", (sent) => sent === undefined);

export default cases({
  legal: {
    "a dual-era server that serves it": {
      unjudged: "the server also speaks a legacy revision",
      plant: lax,
      settings: MODERN_HTTP,
    },
  },
  fails: {
    "taken from the body": {
      plant: [speaks("2026-07-28"), lax],
      says: /without MCP-Protocol-Version got HTTP 200/,
      settings: MODERN_HTTP,
    },
  },
});
