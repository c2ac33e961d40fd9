import { oauth, ownIssuer, SIGNED_IN } from "../../reference/http/oauth.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: oauth(), settings: SIGNED_IN },
  fails: {
    absent: {
      plant: ownIssuer({ registration_endpoint: undefined }),
      says: /no registration_endpoint/,
      settings: SIGNED_IN,
    },
  },
});
