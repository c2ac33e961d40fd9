import { probe, Skip } from "../../harness/api.js";
import { foreignOrigins, judgeForeignOrigins, originClauses } from "./support/origin.js";
import { ANY_HTTP } from "./support/statuses.js";

export default probe({
  id: "http/origin-remote",
  title: "A remote server refuses a foreign Origin",
  fix: "Compare the Origin header with the origins that you allow, and answer any other with 403. If every site is meant to reach the server, accept this finding in a baseline.",
  needs: { transports: ANY_HTTP },
  uses: { trials: foreignOrigins },
  // The check is a MUST, but which origins are invalid is left open, and a public server may allow them all.
  clauses: originClauses("SHOULD").map((clause) => ({ ...clause, basis: "conflicting-texts" as const })),
  check(context) {
    if (context.client.http.origin.isLoopback) throw new Skip("the server is on a loopback address");
    return judgeForeignOrigins(context, context.trials);
  },
});
