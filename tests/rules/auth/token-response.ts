import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  legal: {
    "bearer in lower case": {
      plant: signsIn({ answered: ({ json }) => json.token_type && (json.token_type = "bearer") }),
      settings: WITH_OAUTH,
    },
  },
  fails: {
    "no token_type": {
      plant: signsIn({ answered: ({ json }) => delete json.token_type }),
      says: /token_type is nothing/,
      settings: WITH_OAUTH,
    },
    "it may be cached": {
      plant: signsIn({ answered: (head) => (head.headers = {}) }),
      says: /no-store/,
      settings: WITH_OAUTH,
    },
    "a form": {
      plant: signsIn({ answered: (head) => (head.body = new URLSearchParams(head.json).toString()) }),
      says: /not a JSON object/,
      settings: WITH_OAUTH,
    },
    "500 for a dead grant": {
      plant: signsIn({ answered: (head) => head.json.error === "invalid_grant" && (head.status = 500) }),
      says: /HTTP 500/,
      settings: WITH_OAUTH,
    },
  },
});
