import { Blocked, describeAnswer, isRefusal, isSuccess, NamedFailure, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, crashed, refreshesOf, requireIssuer, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/refresh-works",
  title: "A refresh token gives a token that the server takes",
  fix: "Serve the refresh_token grant for each refresh token that you issue, with the first token's audience and scopes. Otherwise users sign in again whenever a token expires.",
  needs: OVER_HTTP,
  // An issuer may revoke a grant at any time.
  clauses: byOAuth("COMPAT"),
  check({ survey }) {
    for (const { exchange, tokens } of refreshesOf(survey)) {
      requireIssuer(exchange);
      if (tokens) continue;
      if (crashed(exchange) || isSuccess(exchange))
        throw new Blocked("the token endpoint broke: see auth/token-response");
      throw new NamedFailure("refused", `A new refresh token got ${describeAnswer(exchange)}.`, exchange);
    }
    const { use, useAfterRefresh: later } = signInOf(survey);
    if (use && later && !isRefusal(use) && isRefusal(later))
      throw new NamedFailure(
        "the new token",
        `The server answered a refreshed token with ${describeAnswer(later)}.`,
        later,
      );
  },
});
