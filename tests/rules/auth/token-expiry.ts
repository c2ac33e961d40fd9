import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  fails: {
    "no check": {
      plant: verifies({ overlooks: (fault) => fault === "exp" }),
      says: /has expired.*expiry goes unchecked/,
      settings: WITH_TEST_ISSUER,
    },
    "500": {
      plant: verifies({
        overlooks(fault) {
          if (fault === "exp") throw new Error("expired");
        },
      }),
      says: /HTTP 500, not 401/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
