import { cases } from "../../support/cases.js";
import { withTool } from "../../support/lists.js";

export default cases({
  legal: { "128 characters of every kind": { plant: withTool({ name: "aZ0_-.".padEnd(128, "x") }) } },
  fails: {
    "a space": { plant: withTool({ name: "get it" }), says: /has " " in its name/ },
    "a letter outside ASCII": { plant: withTool({ name: "café" }), says: /has "é"/ },
    "no characters": { plant: withTool({ name: "" }), says: /empty name/ },
    "129 characters": { plant: withTool({ name: "x".repeat(129) }), says: /129 characters/ },
  },
});
