import { oauth, ownIssuer, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    absent: {
      plant: ownIssuer({ code_challenge_methods_supported: undefined }),
      says: /is nothing/,
      settings: SIGNED_IN,
    },
    "only plain": {
      plant: ownIssuer({ code_challenge_methods_supported: ["plain"] }),
      says: /plain/,
      settings: SIGNED_IN,
    },
  },
});
