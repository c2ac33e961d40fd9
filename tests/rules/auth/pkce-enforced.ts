import { signsIn, WITH_OAUTH } from "../../reference/http/issuer.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: signsIn(), settings: WITH_OAUTH },
  fails: {
    "any verifier": { plant: signsIn({ skips: ["verifier"] }), says: /a wrong code_verifier/, settings: WITH_OAUTH },
    "no challenge": { plant: signsIn({ skips: ["challenge"] }), says: /without PKCE/, settings: WITH_OAUTH },
  },
});
