import { configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { failing, unrouted } from "../../support/features.js";

export default cases({
  legal: {
    "not declared": {
      unjudged: "resources.subscribe is not declared",
      plant: configure(({ capabilities }) => delete capabilities.resources.subscribe),
    },
    "a resource that cannot be watched": { plant: failing("resources/subscribe", -32602) },
  },
  fails: {
    "no subscribe": { plant: unrouted("resources/subscribe"), says: /but resources\/subscribe got error -32601/ },
    "no unsubscribe": { plant: unrouted("resources/unsubscribe"), says: /but resources\/unsubscribe got error -32601/ },
  },
});
