import { covers, dig, isLoopback, NamedFailure, quote, review, Skip, webUrl } from "../../harness/api.js";
import { oauthOf, OVER_HTTP, RESOURCE_METADATA_CLAUSES, resourceMetadataOf } from "./support/oauth.js";

export default review({
  id: "auth/metadata-resource",
  title: "The metadata's resource is this server",
  fix: "Set resource to the URL at which clients reach the MCP endpoint, with no fragment. They discard metadata that names another.",
  needs: OVER_HTTP,
  clauses: RESOURCE_METADATA_CLAUSES,
  check({ survey }) {
    const response = resourceMetadataOf(survey);
    const { url, withoutToken } = oauthOf(survey);
    const value = dig(response.json, "resource");
    const resource = webUrl(value);
    const is = `The metadata's resource is ${quote(value, 200)}`;
    if (!resource || resource.href.includes("#"))
      throw new NamedFailure("no absolute URL", `${is}, not an absolute URL without a fragment.`, response);
    if (resource.origin !== url.origin) {
      // Behind a tunnel or proxy a server rightly names its public URL, but that is never less public than this one.
      const namesInnerUrl =
        url.protocol === "https:" && !isLoopback(url) && (isLoopback(resource) || resource.protocol === "http:");
      if (!namesInnerUrl) throw new Skip("the metadata names another origin, which may be the server's public one");
    } else if ([url, ...withoutToken.redirects].some((reached) => covers(resource, reached))) {
      return;
    }
    throw new NamedFailure("another resource", `${is}, which does not cover the endpoint ${url.href}.`, response);
  },
});
