import { Blocked, challengeParam, challengesIn, isResourceMetadata, NamedFailure, review } from "../../harness/api.js";
import { mustSince, oauthOf, OVER_HTTP, refusalsOf, requireAnswer } from "./support/oauth.js";

export default review({
  id: "auth/metadata-discoverable",
  title: "Clients can find the protected resource metadata",
  fix: "Serve the metadata under /.well-known/oauth-protected-resource, and name its URL as resource_metadata in the WWW-Authenticate header of every 401.",
  needs: OVER_HTTP,
  clauses: [
    {
      since: "2025-06-18",
      until: "2025-06-18",
      level: "MUST",
      at: "basic/authorization#authorization-server-location",
    },
    ...mustSince("2025-11-25", "protected-resource-metadata-discovery-requirements", "authorization-server-discovery"),
  ],
  check({ survey, revision }) {
    const { wellKnown, advertised } = oauthOf(survey);
    const published = wellKnown.some(isResourceMetadata);
    if (published && revision !== "2025-06-18") return;
    const silent = refusalsOf(survey).find((refusal) => challengeParam(refusal, "resource_metadata") === undefined);
    if (!silent) return;
    if (challengesIn(silent).fault) throw new Blocked("the challenge is malformed: see auth/challenge-syntax");
    if (!published && !advertised && survey.revisions.length === 0 && survey.named.length === 0)
      throw new Blocked(
        "the server may speak only 2025-03-26, which has no resource metadata: name a revision with --spec",
      );
    const unnamed = "A 401 names no resource_metadata in WWW-Authenticate";
    if (revision === "2025-06-18") throw new NamedFailure("not in the challenge", `${unnamed}.`, silent);
    wellKnown.forEach(requireAnswer);
    throw new NamedFailure(
      "nowhere",
      `${unnamed}, and no well-known location serves the metadata.`,
      silent,
      ...wellKnown,
    );
  },
});
