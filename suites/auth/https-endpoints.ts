import { dig, isLoopback, isSuccess, quote, review, Skip, webUrl } from "../../harness/api.js";
import { mustSince, oauthOf, OVER_HTTP } from "./support/oauth.js";

const FIELDS = [
  "authorization_servers",
  "authorization_endpoint",
  "token_endpoint",
  "registration_endpoint",
  "revocation_endpoint",
];

export default review({
  id: "auth/https-endpoints",
  title: "Authorization endpoints use HTTPS",
  fix: "Serve the authorization server over HTTPS, and name https:// URLs in the metadata. Behind a proxy, build them from the public URL.",
  needs: OVER_HTTP,
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/authorization#security-considerations" },
    ...mustSince("2025-06-18", "communication-security", "security-considerations"),
  ],
  check({ survey, revision, fail }) {
    const { url, advertised, wellKnown, rootServerMetadata, issuers } = oauthOf(survey);
    const documents =
      revision === "2025-03-26"
        ? [rootServerMetadata]
        : [advertised?.response ?? wellKnown, ...issuers.map(({ responses }) => responses)].flat();
    const named = documents.filter(isSuccess).flatMap((response) =>
      FIELDS.flatMap((field) =>
        [dig(response.json, field)]
          .flat()
          .flatMap((value) => webUrl(value) ?? [])
          .map((endpoint) => ({ field, endpoint, response })),
      ),
    );
    if (named.length === 0) throw new Skip("no metadata on this origin names an authorization endpoint");
    for (const { field, endpoint, response } of named) {
      // A development setup, or the inner side of a proxy, shows nothing about the deployed server.
      if (endpoint.protocol === "https:" || isLoopback(endpoint) || endpoint.origin === url.origin) continue;
      fail(field, `${field} names ${quote(endpoint.href, 200)}, which is plain HTTP.`, response);
    }
  },
});
