import { cases } from "../../support/cases.js";
import { failing, unrouted } from "../../support/features.js";

export default cases({
  legal: {
    "no database": {
      unjudged: 'prompts/list got error -32603 ("No database")',
      incomplete: true,
      plant: failing("prompts/list", -32603, "No database"),
    },
  },
  fails: {
    "no handler": { plant: unrouted("prompts/list"), says: /prompts\/list got error -32601/ },
    "no handler for any of the feature's methods": {
      plant: ["list", "get"].map((name) => unrouted(`prompts/${name}`)),
      says: /declares prompts/,
    },
  },
});
