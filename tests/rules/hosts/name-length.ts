import { cases } from "../../support/cases.js";
import { withTool } from "../../support/lists.js";

export default cases({
  legal: {
    "45 characters": { plant: withTool({ name: "x".repeat(45), inputSchema: { type: "object", properties: {} } }) },
  },
  fails: {
    "46 characters": {
      plant: withTool({ name: "x".repeat(46), inputSchema: { type: "object", properties: {} } }),
      says: /46 characters.*Claude Code.*more than 11/,
    },
    "no room at all": {
      plant: withTool({ name: "x".repeat(57), inputSchema: { type: "object", properties: {} } }),
      says: /whatever the server's name/,
    },
  },
});
