import { wrongTokenRule } from "./support/gates.js";
import { mustSince } from "./support/oauth.js";

export default wrongTokenRule("signature", {
  title: "A token that the issuer did not sign gets 401",
  fix: "Verify the token with the issuer's keys and a fixed list of algorithms, never just decode it, and answer 401 when that fails.",
  clauses: mustSince("2025-03-26", "token-handling", "index"),
});
