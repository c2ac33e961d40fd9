import { cases } from "../../support/cases.js";
import { withInput, withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "no parameters": { plant: withInput({ properties: {} }) },
    "a free-form map as a parameter": { plant: withProperty({ type: "object" }) },
  },
  fails: {
    "a bare object": { plant: withInput({}), says: /"planted".*inputSchema\.properties is missing.*Copilot CLI/ },
    "a closed object": { plant: withInput({ additionalProperties: false }), says: /properties is missing/ },
  },
});
