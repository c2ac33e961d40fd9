import { answered, Blocked, ERROR, META, probe, type HttpExchange } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { exchangeWith, STREAMABLE } from "../shared/http.js";
import { codeIn, describeOutcome } from "../traffic/mirrored.js";
import { isModernOnly } from "../shared/modern-http.js";
import { workingMethods } from "../shared/modern.js";

export default probe({
  id: "http/modern-meta-status",
  title: "The error for a missing _meta field comes with HTTP 400",
  fix: "Send error -32602 with the status 400 when a request lacks protocolVersion or clientCapabilities in its _meta.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  async check({ client, fail }) {
    const method = (await workingMethods(client)).at(-1) ?? client.harmlessMethod;
    const refusals = new Map<string, HttpExchange>();
    for (const field of [META.clientCapabilities, META.protocolVersion, "_meta"]) {
      const params = { _meta: field === "_meta" ? undefined : { [field]: undefined } };
      const body = client.compose({
        id: client.connection.nextId(),
        method,
        params,
        faulty: `a request without ${field}`,
      });
      const exchange = await exchangeWith(client, { method: "POST", body });
      if (codeIn(exchange) === ERROR.invalidParams) refusals.set(field, exchange);
    }
    return (survey) => {
      // Without a version, a dual-era server may take a request for legacy traffic.
      const judged = [...refusals].filter(([field]) => field === META.clientCapabilities || isModernOnly(survey));
      if (judged.length === 0) throw new Blocked("no such request got error -32602: see meta/required-fields");
      for (const [field, exchange] of judged) {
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
