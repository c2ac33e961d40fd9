import { verifies, WITH_TEST_ISSUER } from "../../reference/http/verifier.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: verifies(), settings: WITH_TEST_ISSUER },
  legal: {
    "no check, before one was asked for": {
      plant: verifies({ overlooks: (fault) => fault === "iss" }),
      settings: { ...WITH_TEST_ISSUER, spec: ["2025-03-26"] },
      unjudged: "this revision asks for no check of the issuer",
    },
    "a server that protects only some tools": {
      plant: verifies({ spares: ({ json }) => json?.params?.name !== "private" }),
      settings: { ...WITH_TEST_ISSUER, spec: ["2025-11-25"] },
      unjudged: "wrong tokens were tried only on requests that are served with no token too",
      incomplete: true,
    },
  },
  fails: {
    "no check": {
      plant: verifies({ overlooks: (fault) => fault === "iss" }),
      says: /another issuer/,
      under: { since: "2025-06-18" },
      settings: WITH_TEST_ISSUER,
    },
    "500": {
      plant: verifies({
        overlooks(fault) {
          if (fault === "iss") throw new Error("unknown issuer");
        },
      }),
      says: /HTTP 500, not 401/,
      settings: WITH_TEST_ISSUER,
    },
  },
});
