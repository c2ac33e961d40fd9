import { describeAnswer, Failure, isSuccess, NamedFailure, review, Skip } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, crashed, offersNoRegistration, registrationOf } from "./support/sign-in.js";

export default review({
  id: "auth/registration-works",
  title: "Registration gives a client, or says why not",
  fix: "Answer a registration with 201 and JSON that holds client_id, or with 400 and an error code. Ignore the fields that you do not know.",
  needs: OVER_HTTP,
  clauses: byOAuth("DEFECT"),
  check({ survey }) {
    const { exchange, client } = registrationOf(survey);
    if (offersNoRegistration(survey)) throw new Skip("the server offers no registration");
    const got = `Registering a client as hosts do got ${describeAnswer(exchange)}`;
    if (crashed(exchange)) throw new Failure(`${got}.`, exchange);
    if (isSuccess(exchange) && !client) throw new NamedFailure("no client_id", `${got}, and no client_id.`, exchange);
  },
});
