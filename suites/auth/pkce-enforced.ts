import { FLAW, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, callsWith, expectNoTokens, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/pkce-enforced",
  title: "A code is useless without its verifier",
  fix: "Refuse a public client's authorization request that has no code_challenge. At the token endpoint, hash code_verifier and answer invalid_grant unless it matches.",
  needs: OVER_HTTP,
  clauses: byOAuth(),
  check({ survey, fail }) {
    expectNoTokens(
      callsWith(
        signInOf(survey),
        [FLAW.wrongVerifier, FLAW.noVerifier, FLAW.noChallenge],
        "the sign-in gave no second code to try",
      ),
      fail,
    );
  },
});
