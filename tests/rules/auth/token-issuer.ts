import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  fails: {
    "no check": {
      plant: verifies({ overlooks: (fault) => fault === "iss" }),
      says: /another issuer/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
