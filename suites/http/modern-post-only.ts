import { answered, describeResponse, Missed, obstacleIn, probe, type HttpExchange } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { EARLIER_REVISIONS, skipIfSurelyDualEra, skipUnlessModernOnly } from "../shared/modern-http.js";

export default probe({
  id: "http/modern-post-only",
  title: "A modern-only server answers GET and DELETE with 405",
  fix: "Answer GET and DELETE on the MCP endpoint with 405 Method Not Allowed, before checking any MCP header.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  clauses: [EARLIER_REVISIONS],
  async check({ client, hasRoom, fail }) {
    skipIfSurelyDualEra(hasRoom);
    const exchanges: HttpExchange[] = [];
    for (const method of ["GET", "DELETE"] as const) {
      // Only the status counts, and a dual-era server may well hold a stream open.
      const exchange = await client.open({ method });
      exchange.close();
      exchanges.push(exchange);
    }
    return (survey) => {
      skipUnlessModernOnly(survey);
      for (const exchange of exchanges) {
        const obstacle = obstacleIn(exchange);
        if (obstacle) throw new Missed(obstacle);
        const { method } = exchange.request;
        if (exchange.status !== 405)
          fail(answered(method, exchange), `${method} got ${describeResponse(exchange)} instead of 405.`, exchange);
      }
    };
  },
});
