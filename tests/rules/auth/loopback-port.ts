import { signsIn, WITH_OAUTH, WITH_USER } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "an exact match": {
      plant: signsIn({ matches: (asked, registered) => asked === registered }),
      says: /another port got HTTP 400/,
      settings: WITH_OAUTH,
    },
    "the same, before a login page": {
      plant: signsIn({ login: true, matches: (asked, registered) => asked === registered }),
      says: /another port/,
      settings: WITH_USER,
    },
  },
});
