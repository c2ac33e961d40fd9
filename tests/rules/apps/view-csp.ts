import { viewPage } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

export default cases({
  passes: SOUND_VIEW,
  fails: {
    "a script from an origin that is not declared": {
      ...rendering({
        html: viewPage({ head: '<script src="https://cdn.invalid/chart.js"></script><script>Chart()</script>' }),
      }),
      says: /asks for "https:\/\/cdn.invalid", which is not in its csp.resourceDomains/,
    },
  },
});
