import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

const named = (name, says) => ({
  plant: withInput({ properties: { [name]: {} } }),
  says,
  under: ["2026-07-28" as const],
});

export default cases({
  legal: {
    "64 characters of every kind": { plant: withInput({ properties: { ["aZ0_-.".padEnd(64, "x")]: {} } }) },
    "a field of a parameter": { plant: withProperty({ type: "object", properties: { $gt: {} } }) },
  },
  fails: {
    brackets: named("ids[]", /^Claude Code will lose a tool.*inputSchema\.properties\["ids\[\]"\]/),
    "65 characters": named("x".repeat(65), /over 64 characters/),
  },
});
