import {
  Blocked,
  challengeParam,
  challengesIn,
  dig,
  Failure,
  isResourceMetadata,
  listOr,
  quote,
  review,
  Skip,
} from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { oauthOf, OVER_HTTP, refusalsOf } from "./support/oauth.js";

export default review({
  id: "auth/challenge-scope",
  title: "The challenge names the scopes that are needed",
  fix: 'Add scope="<scopes>" to the WWW-Authenticate header, so that clients ask for no more than they need.',
  needs: OVER_HTTP,
  clauses: [
    {
      since: "2025-11-25",
      until: "2025-11-25",
      level: "SHOULD",
      at: "basic/authorization#protected-resource-metadata-discovery-requirements",
    },
    { ...MODERN, level: "SHOULD", at: "basic/authorization/index#scope-selection-strategy" },
  ],
  check({ survey }) {
    const [refusal] = refusalsOf(survey);
    if (challengeParam(refusal, "scope")) return;
    const { challenges, fault } = challengesIn(refusal);
    if (fault) throw new Blocked("the challenge is malformed: see auth/challenge-syntax");
    if (!challenges.some(({ scheme, params }) => scheme === "bearer" && params.size > 0))
      throw new Skip("the server sent no Bearer challenge");
    const { advertised, wellKnown } = oauthOf(survey);
    const metadata = advertised?.response ?? wellKnown.find(isResourceMetadata);
    if (!metadata || listOr(dig(metadata.json, "scopes_supported")).length === 0)
      throw new Skip("the server shows no use of scopes");
    throw new Failure(
      `The resource metadata at ${metadata.request.url.pathname} lists scopes, but the challenge names none: ${quote(refusal.headers["www-authenticate"], 200)}.`,
      refusal,
      metadata,
    );
  },
});
