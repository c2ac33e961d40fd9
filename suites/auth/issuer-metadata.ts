import { objectOr, quote, review, webUrl } from "../../harness/api.js";
import { isStringList, mustSince, OVER_HTTP, serverMetadataOf } from "./support/oauth.js";

export default review({
  id: "auth/issuer-metadata",
  title: "The authorization server's metadata has its required fields",
  fix: "Give issuer exactly as authorization_servers lists it, response_types_supported as an array, and each endpoint as an absolute URL.",
  needs: OVER_HTTP,
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "SHOULD", at: "basic/authorization#server-metadata-discovery" },
    ...mustSince("2025-06-18", "overview", "index"),
  ],
  check({ survey, revision, fail }) {
    for (const { issuer, response } of serverMetadataOf(survey, revision)) {
      const metadata = objectOr(response.json);
      const wrong = (field: string, wanted: string): void =>
        fail(field, `The authorization server's ${field} is ${quote(metadata[field], 200)}, not ${wanted}.`, response);
      const grants = metadata.grant_types_supported;
      const usesBrowser = !isStringList(grants) || grants.includes("authorization_code");
      for (const field of ["issuer", "token_endpoint", ...(usesBrowser ? ["authorization_endpoint"] : [])]) {
        if (!webUrl(metadata[field])) wrong(field, "an absolute URL");
      }
      if (issuer && metadata.issuer !== issuer) wrong("issuer", `the listed ${quote(issuer, 200)}`);
      if (usesBrowser && !isStringList(metadata.response_types_supported))
        wrong("response_types_supported", "an array of strings");
    }
  },
});
