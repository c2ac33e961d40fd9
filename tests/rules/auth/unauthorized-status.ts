import { oauth, SIGNED_IN } from "../../reference/http/oauth.js";
import { speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "a static key refused with 403": {
      unjudged: "the server shows no sign of OAuth",
      plant: oauth({ challenge: () => undefined, documents: () => ({}), withoutToken: 403, withBadToken: 403 }),
      settings: SIGNED_IN,
    },
    "an open server that was given a header": {
      unjudged: "the server asks for no credentials",
      plant: [],
      settings: SIGNED_IN,
    },
    "a rate limit": {
      unjudged: "the server limits the rate of requests (HTTP 429)",
      incomplete: true,
      plant: oauth({ withoutToken: 429, withBadToken: 429 }),
      settings: SIGNED_IN,
    },
    "a modern-only server": { plant: [speaks("2026-07-28"), oauth()], settings: SIGNED_IN },
  },
  fails: {
    "403": { plant: oauth({ withoutToken: 403 }), says: /HTTP 403/, settings: SIGNED_IN },
    "500": { plant: oauth({ withoutToken: 500 }), says: /HTTP 500/, settings: SIGNED_IN },
    "an error in a 200": { plant: oauth({ withoutToken: 200 }), says: /HTTP 200/, settings: SIGNED_IN },
  },
});
