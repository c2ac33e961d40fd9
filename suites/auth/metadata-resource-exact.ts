import { Blocked, covers, dig, Failure, pathOf, quote, review, Skip, webUrl } from "../../harness/api.js";
import { oauthOf, OVER_HTTP, RESOURCE_METADATA_CLAUSES, resourceMetadataOf } from "./support/oauth.js";

export default review({
  id: "auth/metadata-resource-exact",
  title: "The metadata's resource is the endpoint itself, not a parent of it",
  fix: "Set resource to the endpoint's whole URL, with its path. The official SDKs take a parent, but a client that follows RFC 9728 §3.3 discards the metadata.",
  needs: OVER_HTTP,
  // The RFC wants the very URL, while MCP gives a bare origin among its examples of a server's URI.
  clauses: RESOURCE_METADATA_CLAUSES.map((clause) => ({
    ...clause,
    level: "SHOULD" as const,
    basis: "conflicting-texts" as const,
  })),
  check({ survey }) {
    const response = resourceMetadataOf(survey);
    const { url, advertised, withoutToken } = oauthOf(survey);
    const resource = webUrl(dig(response.json, "resource"));
    if (resource && resource.origin !== url.origin)
      throw new Skip("the metadata names another origin, which may be the server's public one");
    const reached = [url, ...withoutToken.redirects];
    if (!resource || !reached.some((endpoint) => covers(resource, endpoint)))
      throw new Blocked("the resource is not this server: see auth/metadata-resource");
    // What a client finds by itself at the root location is rightly about the whole origin.
    const isRoot = !advertised && response.request.url.pathname.endsWith("/oauth-protected-resource");
    if (reached.some((endpoint) => pathOf(endpoint) === pathOf(resource)) || (isRoot && pathOf(resource) === ""))
      return;
    throw new Failure(`The metadata's resource is ${quote(resource.href, 200)}, a parent of ${url.href}.`, response);
  },
});
