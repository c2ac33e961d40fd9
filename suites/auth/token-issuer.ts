import { wrongTokenRule } from "./support/gates.js";
import { mustSince } from "./support/oauth.js";

// 2025-06-18 first forbids the tokens of other issuers. OAuth 2.1 alone has no check of iss.
export default wrongTokenRule(
  "issuer",
  {
    title: "A token from another issuer gets 401",
    fix: "Give the verifier the issuer to expect, and answer 401 to any other iss. The tenants of a provider may share its keys.",
    clauses: mustSince("2025-03-26", "token-handling", "index"),
  },
  { since: "2025-06-18" },
);
