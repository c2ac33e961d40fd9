import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "inside a property": { plant: withProperty({ anyOf: [{ type: "string" }, { type: "number" }] }) },
    "over parameters beside it": { plant: withProperty({ type: "string" }, { anyOf: [{ required: ["value"] }] }) },
  },
  fails: {
    "parameters in the branches": {
      plant: withInput({ oneOf: [{ properties: { a: { type: "string" } }, required: ["a"] }] }),
      says: /^opencode will forbid valid arguments: tool "planted" has parameters inside oneOf/,
      under: ["2025-11-25"],
    },
  },
});
