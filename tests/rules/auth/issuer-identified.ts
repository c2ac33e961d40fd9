import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "no iss": {
      plant: signsIn({
        redirected: (params) => params.delete("iss"),
        metadata: { authorization_response_iss_parameter_supported: undefined },
      }),
      says: /no iss/,
      settings: WITH_OAUTH,
    },
  },
});
