import { VIEW, withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

const csp = { connectDomains: ["https://example.com"] };

export default cases({
  passes: { plant: withApp({ meta: { ui: { resourceUri: VIEW, csp }, "ui/resourceUri": VIEW }, ui: { csp } }) },
  fails: {
    "csp on the tool": { plant: withApp({ meta: { ui: { resourceUri: VIEW, csp } } }), says: /only from its view/ },
    "csp beside ui": { plant: withApp({ contents: { _meta: { csp } } }), says: /csp outside/ },
    "the deprecated key": { plant: withApp({ meta: { "ui/resourceUri": VIEW } }), says: /deprecated/ },
    "snake case on the tool": {
      plant: withApp({ meta: { ui: { resource_uri: VIEW } } }),
      says: /"resource_uri" instead/,
    },
    "snake case in csp": {
      plant: withApp({ ui: { csp: { connect_domains: [] } } }),
      says: /hosts read connectDomains/,
    },
  },
});
