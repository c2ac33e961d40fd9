import { FLAW, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, callsWith, expectNoTokens, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/client-verified",
  title: "A token goes only to the client that it is due to",
  fix: "At the token endpoint, check the client's secret if it has one, and that the code was issued to this client_id.",
  needs: OVER_HTTP,
  clauses: byOAuth(),
  check({ survey, fail }) {
    expectNoTokens(
      callsWith(
        signInOf(survey),
        [FLAW.otherClient, FLAW.wrongSecret],
        "the sign-in gave no secret or second code to try",
      ),
      fail,
    );
  },
});
