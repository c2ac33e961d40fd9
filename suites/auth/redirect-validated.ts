import { narrowed, quote, review, Skip } from "../../harness/api.js";
import { mustSince, OVER_HTTP } from "./support/oauth.js";
import { authorizationOf, NEEDS_LOGIN, requireIssuer, signInOf } from "./support/sign-in.js";

export default review({
  id: "auth/redirect-validated",
  title: "No redirect goes to an unregistered URI",
  fix: "Compare redirect_uri with the registered ones as whole strings, a loopback port apart. On a mismatch show an error, and do not redirect.",
  needs: OVER_HTTP,
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/authorization#security-considerations" },
    ...mustSince("2025-06-18", "open-redirection", "security-considerations"),
  ],
  check({ survey, fail }) {
    const { authorization } = authorizationOf(survey);
    const { withUnregistered } = signInOf(survey);
    for (const { flaw, outcome } of withUnregistered) {
      if (outcome.end !== "back") continue;
      const sent = `The issuer sent ${outcome.params.has("code") ? "a code" : "the browser"}`;
      const message = `${sent} to ${quote(outcome.request.redirectUri, 200)}, which the client never registered.`;
      fail(narrowed("", flaw), message, ...outcome.exhibits);
    }
    for (const { outcome } of withUnregistered) requireIssuer(outcome.last);
    // Where a good request needs no login, a page is the error message.
    const needsLogin = authorization.end === "page" || authorization.throughBrowser;
    if (needsLogin && withUnregistered.some(({ outcome }) => outcome.end === "page")) throw new Skip(NEEDS_LOGIN);
  },
});
