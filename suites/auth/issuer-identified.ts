import { Blocked, Failure, review } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { OVER_HTTP } from "./support/oauth.js";
import { authorizationOf } from "./support/sign-in.js";

export default review({
  id: "auth/issuer-identified",
  title: "The authorization response names its issuer",
  fix: "Add iss to every authorization response, and set authorization_response_iss_parameter_supported to true in the metadata.",
  needs: OVER_HTTP,
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/authorization/index#authorization-response-validation" }],
  check({ survey }) {
    const { authorization, issuer } = authorizationOf(survey);
    if (authorization.end !== "back") throw new Blocked("no authorization response came");
    if (authorization.params.has("iss")) return;
    if (issuer.metadata.authorization_response_iss_parameter_supported === true)
      throw new Blocked("the metadata promises iss: see auth/authorization-response");
    throw new Failure("The authorization response has no iss.", ...authorization.exhibits);
  },
});
