import { Blocked, Failure, review, Skip, type Clause } from "../../harness/api.js";
import { mustSince, OVER_HTTP } from "./support/oauth.js";
import { authorizationOf, describeRefusal, isRefused, NEEDS_LOGIN } from "./support/sign-in.js";
import { requireIssuer, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/loopback-port",
  title: "A loopback redirect may have any port",
  fix: "When the registered redirect is on 127.0.0.1, compare all of it but the port. A host takes whichever port is free.",
  needs: OVER_HTTP,
  // OAuth 2.1 makes an exception for the port. From 2025-06-18 the page asks for an exact match, and makes none.
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/authorization#overview" },
    ...mustSince("2025-06-18", "overview", "index").map((clause): Clause => ({
      ...clause,
      level: "SHOULD",
      basis: "conflicting-texts",
    })),
  ],
  check({ survey }) {
    const { authorization } = authorizationOf(survey);
    const { withOtherPort: outcome, withUnregistered } = signInOf(survey);
    if (!outcome) throw new Skip("the client is no native one with a redirect to 127.0.0.1");
    if (isRefused(authorization)) throw new Blocked("the registered port is refused too");
    requireIssuer(outcome.last);
    if (isRefused(outcome)) {
      const got = outcome.params.has("code") ? "its code at another address" : describeRefusal(outcome);
      throw new Failure(`The registered redirect with another port got ${got}.`, ...outcome.exhibits);
    }
    const checksBeforeLogin = withUnregistered.some((other) => isRefused(other.outcome));
    if (outcome.end !== "back" && !checksBeforeLogin) throw new Skip(NEEDS_LOGIN);
  },
});
