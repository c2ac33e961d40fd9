import { cases } from "../../support/cases.js";
import { withProperty, withTool } from "../../support/lists.js";

export default cases({
  legal: { "booleans deeper down": { plant: withProperty({ type: "object", properties: { any: true } }) } },
  fails: {
    true: { plant: withProperty(true), says: /inputSchema\.properties\.value is true/ },
    "false in an output schema": {
      plant: withTool({ outputSchema: { type: "object", properties: { no: false } } }),
      under: ["2025-06-18", "2025-11-25"],
      says: /outputSchema\.properties\.no is false/,
    },
  },
});
