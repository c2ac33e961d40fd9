import { cases } from "../../support/cases.js";
import { withTool } from "../../support/lists.js";

export default cases({
  legal: { "a dot in a name that stays its own": { plant: [withTool({ name: "a.b" }), withTool({ name: "a_c" })] } },
  fails: {
    "a dot and an underscore": {
      plant: [withTool({ name: "a.b" }), withTool({ name: "a_b" })],
      says: /^Claude Code will lose a tool: tool "a_b" ends up with the same name as "a\.b"/,
      under: ["2025-11-25", "2026-07-28"],
    },
  },
});
