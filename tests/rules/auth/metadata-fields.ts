import { oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "fields of its own": { plant: withMetadata({ vendor: null, bearer_methods_supported: [] }), settings: SIGNED_IN },
  },
  fails: {
    "scopes as a string": {
      plant: withMetadata({ scopes_supported: "read write" }),
      says: /scopes_supported .* not an array/,
      settings: SIGNED_IN,
    },
    null: { plant: withMetadata({ resource_documentation: null }), says: /is null, not a URL/, settings: SIGNED_IN },
  },
});
