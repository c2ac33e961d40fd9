import { isServerMetadata, quote, review, Skip } from "../../harness/api.js";
import { mustSince, OVER_HTTP, requireAnswer, serverMetadataSearches } from "./support/oauth.js";

export default review({
  id: "auth/issuer-discoverable",
  title: "The authorization server publishes its metadata",
  fix: "Serve RFC 8414 metadata at /.well-known/oauth-authorization-server, followed by the issuer's path if it has one. Clients of 2025-03-26 look only at the root of the MCP server's origin.",
  needs: OVER_HTTP,
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "SHOULD", at: "basic/authorization#server-metadata-discovery" },
    ...mustSince("2025-06-18", "overview", "index"),
  ],
  check({ survey, revision, fail }) {
    for (const { issuer, responses } of serverMetadataSearches(survey, revision)) {
      if (responses.some(isServerMetadata)) continue;
      responses.forEach(requireAnswer);
      if (responses.some(({ headers }) => headers.location))
        throw new Skip("the authorization server metadata redirects, and was not followed");
      const paths = responses.map(({ request }) => quote(request.url.pathname, 200)).join(" or ");
      fail(
        issuer ? new URL(issuer).pathname : "",
        `There is no authorization server metadata at ${paths}.`,
        ...responses,
      );
    }
  },
});
