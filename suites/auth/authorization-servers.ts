import { dig, listOr, NamedFailure, quote, review, webUrl } from "../../harness/api.js";
import { OVER_HTTP, RESOURCE_METADATA_CLAUSES, resourceMetadataOf } from "./support/oauth.js";

export default review({
  id: "auth/authorization-servers",
  title: "The metadata lists an authorization server",
  fix: "Set authorization_servers to an array with the issuer URL of at least one authorization server.",
  needs: OVER_HTTP,
  clauses: RESOURCE_METADATA_CLAUSES,
  check({ survey }) {
    const response = resourceMetadataOf(survey);
    const listed = dig(response.json, "authorization_servers");
    if (listOr(listed).length === 0)
      throw new NamedFailure(
        "none listed",
        `authorization_servers is ${quote(listed)}, not an array with at least one entry.`,
        response,
      );
    const bad = listOr(listed).find((issuer) => !webUrl(issuer) || /[?#]/.test(String(issuer)));
    if (bad !== undefined)
      throw new NamedFailure(
        "no issuer URL",
        `authorization_servers holds ${quote(bad)}, not an issuer URL without a query or fragment.`,
        response,
      );
  },
});
