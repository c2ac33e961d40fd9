import { Blocked, codeIn, Failure, faultsIn, NamedFailure, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { authorizationOf, byOAuth, crashed, describeRefusal } from "./support/sign-in.js";

export default review({
  id: "auth/authorization-response",
  title: "The authorization response has a code, the client's state, and the right issuer",
  fix: "Redirect with code or error in the query, state exactly as it came, and iss exactly as the metadata's issuer if the metadata promises it.",
  needs: OVER_HTTP,
  clauses: byOAuth(),
  check({ survey, fail }) {
    const { authorization, issuer } = authorizationOf(survey);
    const { end, params, last, exhibits } = authorization;
    if (crashed(last))
      throw new Failure(`The authorization request got ${describeRefusal(authorization)}.`, ...exhibits);
    if (end !== "back") throw new Blocked("no authorization response came");
    // Without metadata, the issuer's name is a guess.
    for (const { field, message } of faultsIn(authorization, issuer))
      if (field !== "iss" || issuer.response) fail(field, message, ...exhibits);
    if (!codeIn(authorization) && !params.has("error"))
      throw new NamedFailure("no code", "The authorization response has neither a code nor an error.", ...exhibits);
  },
});
