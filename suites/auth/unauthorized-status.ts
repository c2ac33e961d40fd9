import { describeResponse, Failure, review, Skip, wasServed } from "../../harness/api.js";
import { mustSince, oauthOf, OPEN, OVER_HTTP, requireAnswer, UNCLEAR } from "./support/oauth.js";

export default review({
  id: "auth/unauthorized-status",
  title: "A request without credentials gets 401",
  fix: "Answer a request that has no token with HTTP 401: only that makes a client start the OAuth flow.",
  needs: OVER_HTTP,
  clauses: mustSince("2025-03-26", "error-handling", "index"),
  check({ survey }) {
    const { withoutToken, unclear } = oauthOf(survey);
    if (wasServed(withoutToken)) throw new Skip(OPEN);
    requireAnswer(withoutToken);
    if (unclear.includes(withoutToken)) throw new Skip(UNCLEAR);
    if (withoutToken.status !== 401)
      throw new Failure(`A request with no token got ${describeResponse(withoutToken)}, not 401.`, withoutToken);
  },
});
