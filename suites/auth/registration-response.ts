import { Blocked, describeResponse, JSON_TYPE, objectOr, quote, review } from "../../harness/api.js";
import { isStringList, OVER_HTTP } from "./support/oauth.js";
import { byOAuth, registrationOf, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/registration-response",
  title: "The registration response is as RFC 7591 has it",
  fix: "Answer 201 with application/json: client_id, all the registered metadata, and client_secret_expires_at beside any secret. Leave out what has no value.",
  needs: OVER_HTTP,
  // No revision makes that RFC a MUST.
  clauses: byOAuth("SHOULD"),
  check({ survey, fail }) {
    registrationOf(survey);
    const { exchange } = signInOf(survey).registrations.find(({ client }) => client) ?? {};
    if (!exchange) throw new Blocked("no client was registered");
    const body = objectOr(exchange.json);
    const wrong = (field: string, wanted: string): void =>
      fail(field, `The registration response's ${field} is ${quote(body[field])}, not ${wanted}.`, exchange);
    if (exchange.status !== 201 || exchange.mediaType !== JSON_TYPE)
      fail("the response", `Registration got ${describeResponse(exchange)}, not 201 (${JSON_TYPE}).`, exchange);
    if (!isStringList(body.redirect_uris)) wrong("redirect_uris", "the registered list");
    if (body.client_secret && typeof body.client_secret_expires_at !== "number")
      wrong("client_secret_expires_at", "a number");
    for (const [field, value] of Object.entries(body))
      if (value === null && /^(?:client_|scope$|\w+_uri$|\w+_types$)/.test(field)) wrong(field, "left out");
  },
});
