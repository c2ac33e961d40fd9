import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "64 characters of every kind": { plant: withInput({ properties: { ["aZ0_-.".padEnd(64, "x")]: {} } }) },
    "a field of a parameter": { plant: withProperty({ type: "object", properties: { $gt: {} } }) },
  },
  fails: {
    brackets: {
      plant: withInput({ properties: { "ids[]": {} } }),
      says: /inputSchema\.properties\["ids\[\]"\].*Anthropic/,
    },
    "65 characters": { plant: withInput({ properties: { ["x".repeat(65)]: {} } }), says: /xxx.*has a name/ },
    "no characters": { plant: withInput({ properties: { "": {} } }), says: /properties\[""\]/ },
  },
});
