import { cases } from "../../support/cases.js";
import { withTool } from "../../support/lists.js";

export default cases({
  legal: {
    "hyphens and underscores": { plant: withTool({ name: "aZ0_-", inputSchema: { type: "object", properties: {} } }) },
  },
  fails: {
    "a dot": {
      plant: withTool({ name: "files.read", inputSchema: { type: "object", properties: {} } }),
      says: /"files\.read" has "\." in its name.*Codex/,
    },
    "a slash": {
      plant: withTool({ name: "files/read", inputSchema: { type: "object", properties: {} } }),
      says: /has "\/"/,
      under: { until: "2025-06-18" },
      also: { "tools/name-format": {} },
    },
  },
});
