import { cases } from "../../support/cases.js";
import { failing, unrouted } from "../../support/features.js";

export default cases({
  legal: {
    "no database": {
      unjudged: 'resources/list got error -32603 ("No database")',
      incomplete: true,
      plant: failing("resources/list", -32603, "No database"),
    },
  },
  fails: {
    "no handler": { plant: unrouted("resources/list"), says: /resources\/list got error -32601/ },
    "no handler for any of the feature's methods": {
      plant: ["list", "templates/list", "read", "subscribe", "unsubscribe"].map((name) =>
        unrouted(`resources/${name}`),
      ),
      says: /declares resources/,
    },
  },
});
