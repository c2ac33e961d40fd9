import {
  Blocked,
  describeResponse,
  narrowed,
  review,
  showsOAuth,
  Skip,
  type Clause,
  type Gates,
  type Rule,
  type Survey,
  type TokenCheck,
} from "../../../harness/api.js";
import { eraOf, type Revision } from "../../../schemas/revisions.js";
import { factsOf, OVER_HTTP, requireAnswer } from "./oauth.js";

const NEEDS_ISSUER = "it takes tokens made for the purpose: see --test-issuer";

/** What `--test-issuer` presented under the revision's era. */
export function forgedOf(survey: Survey, revision: Revision): NonNullable<Gates["forged"]> {
  const forged = factsOf(survey).gates[eraOf(revision)]?.forged;
  if (!forged) throw new Skip(NEEDS_ISSUER);
  return forged;
}

/** A rule that the tokens with one kind of flaw get 401. */
export function wrongTokenRule(
  check: TokenCheck,
  words: { readonly title: string; readonly fix: string; readonly clauses: readonly Clause[] },
): Rule {
  return review({
    id: `auth/token-${check}`,
    ...words,
    needs: OVER_HTTP,
    check({ survey, revision, fail }) {
      const facts = factsOf(survey);
      const tried = forgedOf(survey, revision).wrong.filter((token) => token.check === check);
      const own = tried.filter(({ exchange, served, gate: { withoutToken, withBadToken } }) => {
        const likeAnyToken = served ? withBadToken.served : exchange.status === withBadToken.exchange.status;
        return exchange.status === 401 || !likeAnyToken || withoutToken.served || !showsOAuth(facts);
      });
      if (own.length === 0) throw new Blocked("a made-up token fares no differently: see auth/invalid-token");
      for (const { flaw, exchange, served, gate } of own) {
        if (exchange.status === 401) continue;
        const subject = `a token ${flaw}`;
        if (served) {
          const cause = gate.withoutToken.served ? "it is served with no token too" : `the ${check} goes unchecked`;
          fail(subject, `With ${subject}, ${gate.name} was served: ${cause}.`, exchange);
          continue;
        }
        if (exchange.failure?.code !== "ECONNRESET") requireAnswer(exchange);
        const got = describeResponse(exchange);
        fail(narrowed(subject, "not 401"), `With ${subject}, ${gate.name} got ${got}, not 401.`, exchange);
      }
    },
  });
}
