import { answered, Blocked, ERROR, errorIn, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { isModernOnly } from "../shared/modern-http.js";
import { describeOutcome } from "../traffic/mirrored.js";
import { omissions } from "../traffic/omissions.js";

export default probe({
  id: "http/modern-meta-status",
  title: "The error for a missing _meta field comes with HTTP 400",
  fix: "Send error -32602 with the status 400 when a request lacks protocolVersion or clientCapabilities in its _meta.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  uses: { sent: omissions },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  check({ sent, fail }) {
    const refusals = sent.flatMap(({ field, hasVersion, answer }) => {
      const exchange = errorIn(answer)?.code === ERROR.invalidParams && answer.request.frame.http;
      return exchange ? { field, hasVersion, exchange, method: answer.request.method } : [];
    });
    return (survey) => {
      // Without a version, a dual-era server may take a request for legacy traffic.
      const judged = refusals.filter(({ hasVersion }) => hasVersion || isModernOnly(survey));
      if (judged.length === 0) throw new Blocked("no such request got error -32602: see meta/required-fields");
      for (const { field, exchange, method } of judged) {
        if (exchange.status === 400) continue;
        fail(
          answered(field, exchange),
          `${method} without ${field} got ${describeOutcome(exchange)}. The status must be 400.`,
          exchange,
        );
      }
    };
  },
});
