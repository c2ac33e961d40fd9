import { probe, Skip } from "../../harness/api.js";
import { foreignOrigins, judgeForeignOrigins, originClauses } from "./support/origin.js";
import { ANY_HTTP } from "./support/statuses.js";

export default probe({
  id: "http/origin-local",
  title: "A local server refuses a foreign Origin",
  fix: "On every method, compare the whole Origin header with a fixed list of the origins that you allow, never with Host, and answer any other with 403. It keeps web pages from reaching the server by DNS rebinding, and is required even beside a Host check or a token.",
  needs: { transports: ANY_HTTP },
  uses: { trials: foreignOrigins },
  clauses: originClauses("MUST"),
  check(context) {
    if (!context.client.http.origin.isLoopback) throw new Skip("the server is not on a loopback address");
    return judgeForeignOrigins(context, context.trials);
  },
});
