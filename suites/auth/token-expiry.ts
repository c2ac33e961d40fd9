import { wrongTokenRule } from "./support/gates.js";
import { mustSince } from "./support/oauth.js";

export default wrongTokenRule("expiry", {
  title: "A token outside its lifetime gets 401",
  fix: "Check exp and nbf on every request, or active if you use introspection, and answer 401 so that the client refreshes.",
  clauses: mustSince("2025-03-26", "token-handling", "index"),
});
