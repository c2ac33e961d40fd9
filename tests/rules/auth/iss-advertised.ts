import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "not in the metadata": {
      plant: signsIn({ metadata: { authorization_response_iss_parameter_supported: undefined } }),
      says: /does not say/,
      settings: WITH_OAUTH,
    },
  },
});
