import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp() },
  fails: {
    "plain HTML": {
      plant: withApp({ contents: { mimeType: "text/html" } }),
      says: /the mimeType "text\/html" instead/,
    },
    "only in the list": { plant: withApp({ contents: { mimeType: undefined }, listed: {} }), says: /no mimeType/ },
  },
});
