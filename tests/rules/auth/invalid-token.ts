import { oauth, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "a static bearer token": {
      plant: oauth({ challenge: () => "Bearer", documents: () => ({}) }),
      settings: SIGNED_IN,
    },
    "a token that only the service behind it checks": {
      unjudged: "the server shows no sign of OAuth",
      plant: oauth({ challenge: () => undefined, documents: () => ({}), withBadToken: "serve" }),
      settings: SIGNED_IN,
    },
    "an opening that needs no token": { plant: oauth({ withoutToken: "serve" }), settings: SIGNED_IN },
  },
  fails: {
    "500": { plant: oauth({ withBadToken: 500 }), says: /HTTP 500/, settings: SIGNED_IN },
    "403": { plant: oauth({ withBadToken: 403 }), says: /HTTP 403/, settings: SIGNED_IN },
    "any token will do": {
      plant: oauth({ withBadToken: "serve" }),
      says: /served one with a made-up token/,
      settings: SIGNED_IN,
    },
    "a dropped connection": { plant: oauth({ withBadToken: "drop" }), says: /ECONNRESET/, settings: SIGNED_IN },
    "500 with no OAuth": {
      plant: oauth({ challenge: () => undefined, documents: () => ({}), withBadToken: 500 }),
      says: /HTTP 500/,
      settings: SIGNED_IN,
    },
  },
});
