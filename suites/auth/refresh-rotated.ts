import { Blocked, Failure, review, Skip } from "../../harness/api.js";
import { mustSince, OVER_HTTP } from "./support/oauth.js";
import { refreshesOf } from "./support/sign-in.js";

export default review({
  id: "auth/refresh-rotated",
  title: "A public client's refresh token is replaced when it is used",
  fix: "Give a public client a new refresh_token with every refresh, so that a stolen one shows.",
  needs: OVER_HTTP,
  clauses: [
    {
      since: "2025-03-26",
      until: "2025-03-26",
      level: "SHOULD",
      at: "basic/authorization#implementation-requirements",
    },
    ...mustSince("2025-06-18", "token-theft", "security-considerations"),
  ],
  check({ survey }) {
    const { client, tokens, exchange } = refreshesOf(survey).find((call) => call.tokens) ?? {};
    if (!client || !tokens || !exchange) throw new Blocked("no refresh succeeded: see auth/refresh-works");
    if (client.secret) throw new Skip("the client is a confidential one");
    const used = new URLSearchParams(exchange.request.body).get("refresh_token");
    if (tokens.refresh === undefined || tokens.refresh === used)
      throw new Failure(`A refresh gave ${tokens.refresh ? "the same" : "no new"} refresh token.`, exchange);
  },
});
