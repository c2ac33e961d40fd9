import { AS_OWN_CLIENT, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  legal: { "client credentials": { plant: signsIn(), settings: AS_OWN_CLIENT } },
  fails: {
    "another client's code": {
      plant: signsIn({ skips: ["client"] }),
      says: /another client's code/,
      settings: WITH_OAUTH,
    },
    "any secret": { plant: signsIn({ skips: ["secret"] }), says: /wrong client secret/, settings: AS_OWN_CLIENT },
  },
});
