import { viewPage, withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

const base64 = Buffer.from(viewPage()).toString("base64");

export default cases({
  passes: { plant: withApp({ contents: { text: undefined, blob: base64 } }) },
  fails: {
    empty: { plant: withApp({ html: "" }), says: /is empty/ },
    "base64 as text": { plant: withApp({ html: base64 }), says: /not HTML/ },
    "a page inside JSON": { plant: withApp({ html: JSON.stringify({ html: viewPage() }) }), says: /not HTML/ },
  },
});
