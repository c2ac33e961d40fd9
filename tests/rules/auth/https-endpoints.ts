import { oauth, ownIssuer, SIGNED_IN, withMetadata } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    "an issuer": {
      plant: withMetadata({ authorization_servers: ["http://login.example"] }),
      says: /plain HTTP/,
      under: { since: "2025-06-18" },
      settings: SIGNED_IN,
    },
    "a token endpoint": {
      plant: ownIssuer({ token_endpoint: "http://login.example/token" }),
      says: /token_endpoint/,
      settings: SIGNED_IN,
    },
  },
});
