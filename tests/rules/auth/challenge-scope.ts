import { challenging, oauth, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "a server without scopes": {
      unjudged: "the server shows no use of scopes",
      plant: withMetadata({ scopes_supported: undefined }, { challenge: (url) => `Bearer resource_metadata="${url}"` }),
      settings: SIGNED_IN,
    },
  },
  fails: {
    "no scope": {
      plant: challenging((url) => `Bearer resource_metadata="${url}"`),
      says: /names none/,
      settings: SIGNED_IN,
    },
  },
});
