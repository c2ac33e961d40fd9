import { FLAW, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, callsWith, expectNoTokens, NO_CODES, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/code-single-use",
  title: "A code gives a token only once",
  fix: "Delete a code when it is redeemed, and answer invalid_grant to a second try.",
  needs: OVER_HTTP,
  clauses: byOAuth(),
  check({ survey, fail }) {
    expectNoTokens(callsWith(signInOf(survey), [FLAW.usedCode], NO_CODES), fail);
  },
});
