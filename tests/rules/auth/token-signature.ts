import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  fails: {
    "decoded, not verified": {
      plant: verifies({ overlooks: (fault) => fault === "signature" }),
      says: /signature goes unchecked.*3 more/,
      settings: WITH_TEST_ISSUER,
    },
    "alg none": {
      plant: verifies({ overlooks: (_fault, { alg }) => alg === "none" }),
      says: /alg none[^(]*$/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
