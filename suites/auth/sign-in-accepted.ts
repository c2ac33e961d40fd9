import { Blocked, describeAnswer, isRefusal, isSuccess, NamedFailure, review, Skip } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import {
  byOAuth,
  crashed,
  describeRefusal,
  isRefused,
  notReached,
  requireIssuer,
  signInOf,
} from "./support/sign-in.js";

export default review({
  id: "auth/sign-in-accepted",
  title: "What a host asks for is granted, and its token is taken",
  fix: "Have the issuer grant the scopes and the resource that the server advertises to a client that it registered, and have the server take that token.",
  needs: OVER_HTTP,
  clauses: byOAuth("COMPAT"),
  check({ survey }) {
    const record = signInOf(survey);
    const { authorization, registrations, calls, use } = record;
    if (use && !isRefusal(use)) return;
    if (use)
      throw new NamedFailure("the token", `The server answered its issuer's token with ${describeAnswer(use)}.`, use);
    if (!authorization) throw notReached(record, "");
    if (registrations.length === 0) throw new Skip("the refusal may be due to the client that was given");
    const { params, last, exhibits } = authorization;
    if (isRefused(authorization) && !crashed(last) && params.get("error") !== "access_denied") {
      requireIssuer(last);
      const message = `A host's authorization request got ${describeRefusal(authorization)}.`;
      throw new NamedFailure("the authorization request", message, ...exhibits);
    }
    const { exchange } = calls.find(({ flaw }) => !flaw) ?? {};
    if (!exchange || crashed(exchange) || isSuccess(exchange))
      throw new Blocked("the sign-in broke for another reason");
    requireIssuer(exchange);
    throw new NamedFailure("the token request", `A host's token request got ${describeAnswer(exchange)}.`, exchange);
  },
});
