import { VIEW, withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp() },
  legal: {
    "a tool for the view alone": { plant: withApp({ meta: { ui: { visibility: ["app"], later: 1 } } }) },
    "a key called ui that is not of MCP Apps": {
      plant: withApp({ meta: { ui: "wide" } }),
      unjudged: "the server does not use MCP Apps",
    },
  },
  fails: {
    "an unknown visibility": {
      plant: withApp({ meta: { ui: { resourceUri: VIEW, visibility: ["user"] } }, onlyForUi: true }),
      says: /_meta.ui.visibility\[0] must be/,
    },
    "the URI in place of the object": { plant: withApp({ meta: { ui: VIEW } }), says: /_meta.ui must be an object/ },
  },
});
