import { withApp } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";

const allowing = (...resourceDomains) => withApp({ ui: { csp: { resourceDomains } } });

export default cases({
  passes: { plant: allowing("https://*.example.com", "wss://example.com:8443", "example.com/lib/", "blob:") },
  fails: {
    "a keyword": { plant: allowing("'unsafe-eval'"), says: /holds "'unsafe-eval'", which is no origin/ },
    "a second directive": { plant: allowing("https://example.com; script-src *"), says: /no origin/ },
  },
});
