import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "no new one": { plant: signsIn({ skips: ["rotation"] }), says: /no new refresh token/, settings: WITH_OAUTH },
  },
});
