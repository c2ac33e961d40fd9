import { Failure, review, Skip } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { OVER_HTTP } from "./support/oauth.js";
import { authorizationOf } from "./support/sign-in.js";

export default review({
  id: "auth/iss-advertised",
  title: "An issuer that sends iss says so in its metadata",
  fix: "Set authorization_response_iss_parameter_supported to true, so that clients discard a response without iss.",
  needs: OVER_HTTP,
  clauses: [{ ...MODERN, level: "MUST", at: "basic/authorization/index#authorization-response-validation" }],
  check({ survey }) {
    const { authorization, issuer } = authorizationOf(survey);
    if (authorization.end !== "back" || !authorization.params.has("iss")) throw new Skip("the issuer sends no iss");
    if (issuer.metadata.authorization_response_iss_parameter_supported === true) return;
    const message = "The authorization response has iss, but the metadata does not say that it will.";
    throw new Failure(message, ...authorization.exhibits, ...(issuer.response ? [issuer.response] : []));
  },
});
