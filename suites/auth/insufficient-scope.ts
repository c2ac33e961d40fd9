import { challengeParam, challengesIn, describeResponse, narrowed, review, Skip } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { promptGets, resourceReads } from "../traffic/samples.js";
import { unknownTool } from "../traffic/unknown-tool.js";
import { mustSince, oauthOf, OVER_HTTP, requireAnswer } from "./support/oauth.js";

export default review({
  id: "auth/insufficient-scope",
  title: "A token with too few scopes gets 403 and a challenge",
  fix: 'Answer 403 with `WWW-Authenticate: Bearer error="insufficient_scope", scope="<what is needed>", resource_metadata="<URL>"`, so that the client asks the user for more.',
  needs: OVER_HTTP,
  uses: { promptGets, resourceReads, unknownTool },
  clauses: mustSince("2025-11-25", "runtime-insufficient-scope-errors", "index").map((clause) => ({
    ...clause,
    level: "SHOULD" as const,
  })),
  check({ survey, revision, fail }) {
    const { forbidden, gates, withBadToken } = oauthOf(survey);
    const forged = gates[eraOf(revision)]?.forged?.withoutScopes.filter(({ served }) => !served) ?? [];
    // Where any wrong token gets 403, the user's may just be wrong too.
    const refusals = [...(withBadToken.status === 403 ? [] : forbidden), ...forged.map(({ exchange }) => exchange)];
    if (refusals.length === 0) throw new Skip("no request was refused for its scopes");
    for (const refusal of refusals) {
      requireAnswer(refusal);
      const wrong = (fault: string, message: string): void => fail(narrowed("", fault), message, refusal);
      const { challenges, fault } = challengesIn(refusal);
      const lacking = ["scope", "resource_metadata"].filter((name) => !challengeParam(refusal, name));
      if (refusal.status !== 403)
        wrong("not 403", `A valid token without the advertised scopes got ${describeResponse(refusal)}, not 403.`);
      else if (fault) wrong("malformed", `The challenge of a 403 ${fault}.`);
      else if (!challenges.some(({ scheme }) => scheme === "bearer"))
        wrong("no challenge", "A request with a valid token got 403 with no Bearer challenge.");
      else if (challengeParam(refusal, "error") !== "insufficient_scope")
        wrong("error", 'The challenge of a 403 lacks error="insufficient_scope".');
      else for (const name of lacking) wrong(name, `The challenge of a 403 for scope names no ${name}.`);
    }
  },
});
