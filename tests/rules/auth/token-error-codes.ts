import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "an unknown client as invalid_request": {
      plant: signsIn({ answered: ({ json }) => json.error === "invalid_client" && (json.error = "invalid_request") }),
      says: /unknown client.*not invalid_client/,
      settings: WITH_OAUTH,
    },
  },
});
