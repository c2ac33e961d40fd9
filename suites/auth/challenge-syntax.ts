import { challengesIn, narrowed, quote, review, Skip } from "../../harness/api.js";
import { mustSince, OVER_HTTP, refusalsOf } from "./support/oauth.js";

/** The fault without what it quotes of the header. */
function wordsOf(fault: string): string {
  return fault.replace(/ ".*/s, "");
}

export default review({
  id: "auth/challenge-syntax",
  title: "WWW-Authenticate is well formed",
  fix: 'Write the scheme, a space, and then name="value" pairs with commas between them, each name once.',
  needs: OVER_HTTP,
  clauses: mustSince("2025-03-26", "token-handling", "index"),
  check({ survey, fail }) {
    const challenged = refusalsOf(survey).filter(({ headers }) => headers["www-authenticate"]);
    if (challenged.length === 0) throw new Skip("the server sent no WWW-Authenticate header");
    for (const refusal of challenged) {
      const { fault } = challengesIn(refusal);
      if (fault)
        fail(
          narrowed("", wordsOf(fault)),
          `The WWW-Authenticate header ${fault}: ${quote(refusal.headers["www-authenticate"], 200)}.`,
          refusal,
        );
    }
  },
});
