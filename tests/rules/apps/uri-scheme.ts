import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp({ listed: {} }) },
  fails: {
    "a web page": {
      plant: withApp({ uri: "https://example.com/clock.html" }),
      says: /Tool "clock" has its view at "https:/,
    },
    "a listed view": { plant: withApp({ uri: "app://clock", listed: {}, meta: {} }), says: /Resource "app:/ },
  },
});
