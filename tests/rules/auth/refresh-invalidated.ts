import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "the old one lives on": {
      plant: signsIn({ skips: ["old-refresh"] }),
      says: /replaced twice/,
      settings: WITH_OAUTH,
    },
  },
});
