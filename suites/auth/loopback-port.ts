import { Blocked, Failure, review, Skip } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { authorizationOf, byOAuth, describeRefusal, isRefused, NEEDS_LOGIN } from "./support/sign-in.js";
import { requireIssuer, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/loopback-port",
  title: "A loopback redirect may have any port",
  fix: "When the registered redirect is on 127.0.0.1, compare all of it but the port. A host takes whichever port is free.",
  needs: OVER_HTTP,
  clauses: byOAuth(),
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
