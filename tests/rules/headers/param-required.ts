import { markedTool, overlooksParam, refusesParam } from "../../reference/header-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const settings = MODERN_HTTP;
const absent = (sent, { value }) => sent === undefined && value !== undefined && value !== null;

export default cases({
  passes: { plant: markedTool(), settings },
  fails: {
    optional: { plant: [markedTool(), overlooksParam(absent)], says: /without Mcp-Param-\w+ got HTTP 200/, settings },
    "optional when nested": {
      plant: [markedTool(), overlooksParam((sent, { header }) => !sent && header === "mcp-param-dry")],
      says: /without Mcp-Param-Dry/,
      settings,
    },
    "refused with another code": {
      plant: [markedTool(), refusesParam(absent, 400, -32602)],
      says: /HTTP 400 with error -32602/,
      settings,
    },
  },
});
