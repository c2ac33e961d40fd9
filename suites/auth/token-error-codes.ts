import { Blocked, describeAnswer, dig, FLAW, review } from "../../harness/api.js";
import { OVER_HTTP } from "./support/oauth.js";
import { byOAuth, callsWith, crashed, isPassing, NO_CODES, signInOf } from "./support/sign-in.js";

/** An issuer may look at the made-up grant before the client, and hosts take unauthorized_client for the same. */
const NO_SUCH_CLIENT = ["invalid_client", "unauthorized_client", "invalid_grant"];
const CODES: Record<string, readonly string[]> = {
  [FLAW.unknownClientCode]: NO_SUCH_CLIENT,
  [FLAW.unknownClientRefresh]: NO_SUCH_CLIENT,
  [FLAW.madeUpRefresh]: ["invalid_grant"],
  [FLAW.usedCode]: ["invalid_grant"],
};

export default review({
  id: "auth/token-error-codes",
  title: "The token endpoint tells an unknown client from a dead grant and a malformed request",
  fix: "Answer an unknown client with invalid_client, on which hosts register again, and a dead code or refresh token with invalid_grant, on which they sign in again.",
  needs: OVER_HTTP,
  // OAuth 2.1 names these cases under those codes, but words invalid_request so widely that it fits too.
  clauses: byOAuth("SHOULD").map((clause) => ({ ...clause, basis: "conflicting-texts" as const })),
  check({ survey, fail }) {
    const coded = callsWith(signInOf(survey), Object.keys(CODES), NO_CODES).filter(
      ({ exchange }) => typeof dig(exchange.json, "error") === "string" && !crashed(exchange) && !isPassing(exchange),
    );
    if (coded.length === 0) throw new Blocked("no refusal had an error code: see auth/token-response");
    for (const { flaw = "", exchange } of coded) {
      const wanted = CODES[flaw] ?? [];
      if (!wanted.some((code) => code === dig(exchange.json, "error")))
        fail(flaw, `A token request with ${flaw} got ${describeAnswer(exchange)}, not ${wanted[0]}.`, exchange);
    }
  },
});
