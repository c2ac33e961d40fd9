import { cases } from "../../support/cases.js";
import { withTool } from "../../support/lists.js";

const around = (middle) => withTool({ name: `${"a".repeat(30)}${middle}${"z".repeat(30)}` });

export default cases({
  legal: { "118 characters": { plant: withTool({ name: "x".repeat(118) }) } },
  fails: {
    "119 characters": {
      plant: withTool({ name: "x".repeat(119) }),
      says: /^Claude Code will lose a tool.*119 characters, where 118 fit/,
      under: ["2026-07-28"],
    },
    "two that differ only where they are cut": {
      plant: [around("1"), around("2")],
      says: /^Gemini CLI will lose a tool: tool "a+1z+" is cut to the same name as "a+2z+"/,
      under: ["2025-11-25"],
    },
  },
});
