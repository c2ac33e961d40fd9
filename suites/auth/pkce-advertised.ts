import { dig, listOr, narrowed, quote, review, Skip } from "../../harness/api.js";
import { mustSince, OVER_HTTP, serverMetadataOf } from "./support/oauth.js";

export default review({
  id: "auth/pkce-advertised",
  title: "The authorization server advertises PKCE",
  fix: "Support PKCE, and list S256 in code_challenge_methods_supported. Clients refuse to sign in without it.",
  needs: OVER_HTTP,
  // The duties there are the client's, to refuse, and an OpenID provider's. None is the MCP server's.
  clauses: mustSince("2025-11-25", "authorization-code-protection", "security-considerations").map((clause) => ({
    ...clause,
    level: "COMPAT" as const,
  })),
  check({ survey, revision, fail }) {
    const withCodes = serverMetadataOf(survey, revision).filter(({ response }) =>
      dig(response.json, "authorization_endpoint"),
    );
    if (withCodes.length === 0) throw new Skip("the authorization server issues no authorization codes");
    for (const { response } of withCodes) {
      const methods = dig(response.json, "code_challenge_methods_supported");
      if (!listOr(methods).includes("S256"))
        fail(
          narrowed("", methods === undefined ? "no methods" : "no S256"),
          `code_challenge_methods_supported is ${quote(methods)}, not an array that holds S256.`,
          response,
        );
    }
  },
});
