import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  legal: { introspection: { plant: verifies({ introspects: true }), settings: WITH_TEST_ISSUER } },
  fails: {
    "no check": {
      plant: verifies({ overlooks: (fault) => fault === "aud" }),
      says: /audience goes unchecked.*2 more/,
      settings: WITH_TEST_ISSUER,
    },
    "only when it is there": {
      plant: verifies({ overlooks: (fault, { aud }) => fault === "aud" && !aud }),
      says: /no audience/,
      settings: WITH_TEST_ISSUER,
    },
    "by its start": {
      plant: verifies({ overlooks: (fault, { aud }, own) => fault === "aud" && String(aud).startsWith(own) }),
      says: /only starts like/,
      settings: WITH_TEST_ISSUER,
    },
    "an introspection whose audience is ignored": {
      plant: verifies({ introspects: true, overlooks: (fault) => fault === "aud" }),
      says: /audience goes unchecked/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
