import { FLAW, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, callsWith, expectNoTokens, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/refresh-invalidated",
  title: "A public client's replaced refresh token stops working",
  fix: "Once a refresh token has been replaced, and its successor used, answer it with invalid_grant.",
  needs: OVER_HTTP,
  // OAuth 2.1 has rotation invalidate the old token in one section, and leaves that to the issuer in another.
  clauses: byOAuth("SHOULD").map((clause) => ({ ...clause, basis: "conflicting-texts" as const })),
  check({ survey, fail }) {
    expectNoTokens(
      callsWith(signInOf(survey), [FLAW.oldRefresh], "no public client's refresh token was replaced"),
      fail,
    );
  },
});
