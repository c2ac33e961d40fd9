import { oauth, ownIssuer, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  legal: {
    "client credentials only": {
      plant: ownIssuer({
        grant_types_supported: ["client_credentials"],
        authorization_endpoint: undefined,
        code_challenge_methods_supported: undefined,
      }),
      settings: SIGNED_IN,
    },
  },
  fails: {
    "no token endpoint": {
      plant: ownIssuer({ token_endpoint: undefined }),
      says: /token_endpoint is nothing/,
      settings: SIGNED_IN,
    },
    "another issuer": {
      plant: ownIssuer({ issuer: "https://login.example" }),
      says: /not the listed/,
      under: { since: "2025-06-18" },
      settings: SIGNED_IN,
    },
    "no response types": {
      plant: ownIssuer({ response_types_supported: undefined }),
      says: /response_types_supported/,
      settings: SIGNED_IN,
    },
  },
});
