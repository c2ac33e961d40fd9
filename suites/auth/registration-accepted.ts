import { Blocked, describeAnswer, isSuccess, NamedFailure, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, crashed, offersNoRegistration, registrationOf, signInOf } from "./support/sign-in.js";

const ASKED_FOR = {
  redirect_uris: "a redirect to http://127.0.0.1",
  token_endpoint_auth_method: "a public client",
  grant_types: "the refresh_token grant",
};

export default review({
  id: "auth/registration-accepted",
  title: "A desktop host can register",
  fix: "Accept what hosts register: a public client, a redirect to http://127.0.0.1 or http://localhost, and the grants authorization_code and refresh_token.",
  needs: OVER_HTTP,
  clauses: byOAuth("COMPAT"),
  check({ survey }) {
    const { exchange, client, asked } = registrationOf(survey);
    if (client) return;
    const isBroken = crashed(exchange) || isSuccess(exchange);
    if (isBroken && !offersNoRegistration(survey)) throw new Blocked("registration broke: see auth/registration-works");
    const taken = signInOf(survey).registrations.find((registration) => registration.client)?.asked;
    const [field, cause] =
      Object.entries(ASKED_FOR).find(([name]) => taken && String(taken[name]) !== String(asked[name])) ?? [];
    const what = cause ?? "a public client with a redirect to http://127.0.0.1";
    throw new NamedFailure(field ?? "refused", `Registering ${what} got ${describeAnswer(exchange)}.`, exchange);
  },
});
