import { cases } from "../../support/cases.js";
import { withProperty } from "../../support/lists.js";

export default cases({
  legal: {
    "other groups": { plant: withProperty({ type: "string", pattern: "(?:a)(?<name>b)" }) },
    "escaped, or in a class": { plant: withProperty({ type: "string", pattern: String.raw`\(?=[\](?!]` }) },
  },
  fails: {
    ahead: {
      plant: withProperty({ type: "string", pattern: "^(?!-)[a-z-]+$" }),
      says: /value\.pattern has the lookaround "\(\?!".*OpenAI/,
    },
    "behind, after a class and an escaped backslash": {
      plant: withProperty({ type: "array", items: { pattern: String.raw`[a]\\(?<=b)` } }),
      says: /value\.items\.pattern has the lookaround "\(\?<="/,
    },
  },
});
