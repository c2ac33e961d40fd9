import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp() },
  fails: {
    "only data for the view": {
      plant: withApp({ result: () => ({ content: [], _meta: { hour: 12 } }) }),
      says: /nothing in content/,
    },
  },
});
