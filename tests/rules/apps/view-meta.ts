import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withApp({ ui: { csp: { connectDomains: [] }, permissions: { camera: {} }, prefersBorder: true } }) },
  fails: {
    "one origin in place of a list": {
      plant: withApp({ ui: { csp: { connectDomains: "https://example.com" } } }),
      says: /_meta.ui.csp.connectDomains must be an array/,
    },
    "permissions as a list, in the list entry": {
      plant: withApp({ listed: { _meta: { ui: { permissions: ["camera"] } } } }),
      settings: { spec: ["2026-07-28"] },
      under: ["2026-07-28"],
      says: /list entry .* _meta.ui.permissions must be an object/,
    },
  },
});
