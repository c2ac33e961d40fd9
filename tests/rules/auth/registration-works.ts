import { refuses, signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "500": { plant: signsIn(refuses("/register", 500, "Oops")), says: /HTTP 500/, settings: WITH_OAUTH },
    "no client_id": {
      plant: signsIn({ registered: ({ json }) => delete json.client_id }),
      says: /no client_id/,
      settings: WITH_OAUTH,
    },
  },
});
