import { Failure, review, Skip } from "../../harness/api.js";
import { forgedOf } from "./support/gates.js";
import { mustSince, OPEN, OVER_HTTP } from "./support/oauth.js";

export default review({
  id: "auth/token-in-query",
  title: "A token in the URL is ignored",
  fix: "Read the token from the Authorization header alone, as section 5.1 of OAuth 2.1 requires. URLs end up in logs.",
  needs: OVER_HTTP,
  // The page takes over section 5 of OAuth 2.1, where 5.1 has a resource server ignore such a token.
  clauses: mustSince("2025-03-26", "token-requirements", "index"),
  check({ survey, revision }) {
    const { inQuery } = forgedOf(survey, revision);
    if (!inQuery) throw new Skip(OPEN);
    if (inQuery.served)
      throw new Failure("A request was served whose only token was access_token in the query.", inQuery.exchange);
  },
});
