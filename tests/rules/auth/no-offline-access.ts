import { challenging, oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    "in the challenge": {
      plant: challenging((url) => `Bearer resource_metadata="${url}", scope="read offline_access"`),
      says: /challenge/,
      settings: SIGNED_IN,
    },
    "in the metadata": {
      plant: withMetadata({ scopes_supported: ["offline_access"] }),
      says: /scopes_supported/,
      settings: SIGNED_IN,
    },
  },
});
