import { answered, describeResponse, obstacleIn, probe, Skip } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { describeTrial, foreignOrigins, originClauses } from "./support/origin.js";

export default probe({
  id: "http/origin-status",
  title: "A refused Origin gets 403",
  fix: "Answer a request whose Origin is not allowed with status 403.",
  needs: { transports: STREAMABLE },
  uses: { trials: foreignOrigins },
  clauses: originClauses("MUST").map((clause) => ({ since: "2025-11-25" as const, ...clause })),
  check({ trials, fail }) {
    const refusals = trials.filter(({ served }) => !served).map(({ exchange }) => exchange);
    const telling = refusals.filter((exchange) => exchange.status === 403 || !obstacleIn(exchange));
    if (telling.length === 0) throw new Skip("the server refused no Origin");
    for (const exchange of telling.filter(({ status }) => status !== 403)) {
      const message = `${describeTrial({ exchange })} was refused with ${describeResponse(exchange)} instead of 403.`;
      fail(answered(exchange.request.method, exchange), message, exchange);
    }
  },
});
