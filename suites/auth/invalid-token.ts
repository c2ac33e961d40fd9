import { Blocked, describeResponse, Failure, review, showsOAuth, Skip, wasServed } from "../../harness/api.js";
import { factsOf, mustSince, OPEN, OVER_HTTP, requireAnswer, UNCLEAR } from "./support/oauth.js";

const NO_OAUTH = "the server shows no sign of OAuth";

export default review({
  id: "auth/invalid-token",
  title: "An invalid token gets 401",
  fix: "Verify every token, catch what the verifier throws, and answer with HTTP 401 so that the client gets a new one.",
  needs: OVER_HTTP,
  clauses: mustSince("2025-03-26", "token-handling", "index"),
  check({ survey }) {
    const facts = factsOf(survey);
    const { withoutToken, withBadToken } = facts;
    const { status = 0, failure } = withBadToken;
    const got = `A made-up bearer token got ${describeResponse(withBadToken)}, not 401.`;
    requireAnswer(withoutToken);
    if (status === 401) return;
    if (facts.unclear.includes(withBadToken)) throw new Skip(showsOAuth(facts) ? UNCLEAR : NO_OAUTH);
    if (status === 0 && failure?.code === "ECONNRESET") throw new Failure(got, withBadToken);
    requireAnswer(withBadToken);
    if (wasServed(withBadToken)) {
      if (wasServed(withoutToken)) throw new Skip(OPEN);
      // It may hand the token on to the service behind it, which checks it at the first tool call.
      if (!showsOAuth(facts)) throw new Skip(NO_OAUTH);
      throw new Failure(
        "The server refuses a client with no token, but served one with a made-up token.",
        withoutToken,
        withBadToken,
      );
    }
    const sameWithout = status === withoutToken.status;
    if (sameWithout && survey.refusedSecondClient) throw new Blocked("the server took no further client");
    // Otherwise it may fail on whatever has no credential of its own kind.
    const tokenIsTheCause = !sameWithout || facts.userSentAuthorization;
    if (showsOAuth(facts) || (status >= 500 && tokenIsTheCause)) throw new Failure(got, withBadToken);
    throw new Skip(NO_OAUTH);
  },
});
