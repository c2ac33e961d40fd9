import { signsIn, WITH_OAUTH, WITH_USER } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "no check": { plant: signsIn({ skips: ["single-use"] }), says: /used before/, settings: WITH_OAUTH },
    "the same, behind a login page": {
      plant: signsIn({ login: true, skips: ["single-use"] }),
      says: /used before/,
      settings: WITH_USER,
    },
  },
});
