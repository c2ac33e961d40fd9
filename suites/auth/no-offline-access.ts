import { challengeParam, dig, isResourceMetadata, listOr, review } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { oauthOf, OVER_HTTP } from "./support/oauth.js";

export default review({
  id: "auth/no-offline-access",
  title: "offline_access is not among the resource's scopes",
  fix: "Take offline_access out of the challenge and of scopes_supported. It belongs in the authorization server's metadata.",
  needs: OVER_HTTP,
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/authorization/index#refresh-tokens" }],
  check({ survey, fail }) {
    const { withoutToken, withBadToken, advertised, wellKnown } = oauthOf(survey);
    for (const refusal of [withoutToken, withBadToken]) {
      if (challengeParam(refusal, "scope")?.split(" ").includes("offline_access"))
        fail("scope", "The challenge asks for the scope offline_access.", refusal);
    }
    const metadata = advertised?.response ?? wellKnown.find(isResourceMetadata);
    if (metadata && listOr(dig(metadata.json, "scopes_supported")).includes("offline_access"))
      fail("scopes_supported", "The resource metadata lists offline_access in scopes_supported.", metadata);
  },
});
