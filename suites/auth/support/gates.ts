import {
  Blocked,
  describeResponse,
  isRefusal,
  Missed,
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
import { eraOf, within, type Revision, type Span } from "../../../schemas/revisions.js";
import { factsOf, OVER_HTTP, requireAnswer } from "./oauth.js";

const NEEDS_ISSUER = "it takes tokens made for the purpose: see --test-issuer";
const ALL_OPEN = "wrong tokens were tried only on requests that are served with no token too";
const MAY_BE_KEYED = "wrong tokens were not tried, since the other headers or the query let any request in";

/** What `--test-issuer` presented under the revision's era. */
export function forgedOf(survey: Survey, revision: Revision): NonNullable<Gates["forged"]> {
  const forged = factsOf(survey).gates[eraOf(revision)]?.forged;
  if (!forged) throw new Skip(NEEDS_ISSUER);
  return forged;
}

/** A rule that the tokens with one kind of flaw get 401. Outside `demanded`, only how one is refused is judged. */
export function wrongTokenRule(
  check: TokenCheck,
  words: { readonly title: string; readonly fix: string; readonly clauses: readonly Clause[] },
  demanded: Span = {},
): Rule {
  return review({
    id: `auth/token-${check}`,
    ...words,
    needs: OVER_HTTP,
    check({ survey, revision, fail }) {
      const facts = factsOf(survey);
      const tried = forgedOf(survey, revision).wrong.filter((token) => token.check === check);
      if (tried.length === 0) throw new Missed(MAY_BE_KEYED);
      // A request that is open to all need not look at a token.
      const guarded = tried.filter(({ gate }) => !gate.withoutToken.served || !gate.withBadToken.served);
      if (guarded.length === 0 && !(showsOAuth(facts) && isRefusal(facts.withoutToken))) throw new Missed(ALL_OPEN);
      const own = guarded.filter(({ exchange, served, gate: { withBadToken } }) => {
        const likeAnyToken = served ? withBadToken.served : exchange.status === withBadToken.exchange.status;
        return exchange.status === 401 || !likeAnyToken || !showsOAuth(facts);
      });
      if (own.length === 0) throw new Blocked("a made-up token fares no differently: see auth/invalid-token");
      for (const { flaw, exchange, served, gate } of own) {
        if (exchange.status === 401) continue;
        const subject = `a token ${flaw}`;
        if (served) {
          if (!within(revision, demanded)) throw new Skip(`this revision asks for no check of the ${check}`);
          fail(subject, `With ${subject}, ${gate.name} was served: the ${check} goes unchecked.`, exchange);
          continue;
        }
        if (exchange.failure?.code !== "ECONNRESET") requireAnswer(exchange);
        const got = describeResponse(exchange);
        fail(narrowed(subject, "not 401"), `With ${subject}, ${gate.name} got ${got}, not 401.`, exchange);
      }
    },
  });
}
