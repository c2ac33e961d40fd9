import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp({ listed: {} }) },
  fails: {
    "a space": { plant: withApp({ contents: { mimeType: "text/html; profile=mcp-app" } }), says: /is read as/ },
    "plain HTML in the list": { plant: withApp({ listed: { mimeType: "text/html" } }), says: /is listed with/ },
  },
});
