import { markedTool, overlooksParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;

export default cases({
  passes: { plant: markedTool(), settings },
  fails: {
    "never compared": {
      plant: [markedTool(), overlooksParam((sent) => sent)],
      says: /another value in Mcp-Param/,
      settings,
    },
    "only strings are compared": {
      plant: [markedTool(), overlooksParam((sent, { value }) => sent && typeof value !== "string")],
      says: /another value in Mcp-Param-(Limit|Dry)/,
      settings,
    },
    "compared in any case": {
      plant: [markedTool(), overlooksParam((sent, { value }) => sent?.toLowerCase() === String(value).toLowerCase())],
      says: /another letter case/,
      settings,
    },
  },
});
