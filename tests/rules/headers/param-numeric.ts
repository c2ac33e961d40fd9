import { markedTool, refusesParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;

export default cases({
  passes: { plant: markedTool(), settings },
  fails: {
    "compared as text": {
      plant: [markedTool(), refusesParam((sent, { value }) => typeof value === "number" && sent !== String(value))],
      says: /Mcp-Param-Limit: -?\d+\.0/,
      settings,
    },
  },
});
