import { refuses, signsIn, WITH_OAUTH, WITH_USER } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  legal: { "a login page": { plant: signsIn({ login: true }), settings: WITH_USER } },
  fails: {
    "no state": {
      plant: signsIn({ redirected: (params) => params.delete("state") }),
      says: /no state/,
      settings: WITH_OAUTH,
    },
    "another issuer": {
      plant: signsIn({ redirected: (params) => params.set("iss", "https://other.example") }),
      says: /other.example/,
      settings: WITH_OAUTH,
    },
    "a promised iss that is missing": {
      plant: signsIn({ redirected: (params) => params.delete("iss") }),
      says: /no iss/,
      settings: WITH_OAUTH,
    },
    "500": { plant: signsIn(refuses("/authorize", 500, "Oops")), says: /HTTP 500/, settings: WITH_OAUTH },
  },
});
