import { AS_OWN_CLIENT, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  legal: {
    "the same for a client with a secret": {
      plant: signsIn({ skips: ["old-refresh"], metadata: { grant_types_supported: ["authorization_code"] } }),
      settings: AS_OWN_CLIENT,
      unjudged: "no public client's refresh token was replaced",
    },
  },
  fails: {
    "the old one lives on": {
      plant: signsIn({ skips: ["old-refresh"] }),
      says: /replaced twice/,
      settings: WITH_OAUTH,
    },
  },
});
