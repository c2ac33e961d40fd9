import { wrongTokenRule } from "./support/gates.js";
import { mustSince } from "./support/oauth.js";

export default wrongTokenRule("audience", {
  title: "A token for another audience gets 401",
  fix: "Give the verifier this server's resource URL as the audience to expect, and answer 401 unless aud holds exactly that.",
  clauses: mustSince("2025-06-18", "token-handling", "index"),
});
