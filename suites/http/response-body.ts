import { allTraffic, describeResponse, dig, monitor, narrowed, type HttpExchange } from "../../harness/api.js";
import { idOf, isStream } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { attemptsResponse, isMislabelledStream, methodAccepted, postClauses } from "./support/statuses.js";

export default monitor({
  id: "http/response-body",
  title: "A request that opens no stream gets its one JSON-RPC response as the body",
  fix: "Put the JSON-RPC response, and nothing else, in the body of the POST's own response. 202 is only for notifications and responses.",
  needs: { transports: STREAMABLE },
  uses: { allTraffic },
  clauses: [{ until: "2024-11-05", level: "MUST", at: "basic/messages#responses" }, ...postClauses("MUST")],
  idle: "every request was answered with a stream",
  watch({ revision, pass, fail }) {
    const cancelled = new Set<unknown>();
    return {
      clientMessage({ body }) {
        if (body.method === "notifications/cancelled") cancelled.add(dig(body, "params", "requestId"));
      },
      exchange(exchange) {
        const method = methodAccepted(exchange);
        if (!method || isStream(exchange) || exchange.end !== "complete") return;
        if (cancelled.has(idOf(exchange.carries))) return;
        // From 2025-03-26 that is for http/content-type.
        if (isMislabelledStream(exchange) && revision !== "2024-11-05") return;
        // Where there are no batches, an array is for jsonrpc/sends-no-batch.
        const wrapped = Array.isArray(exchange.json) && revision === "2025-03-26";
        if (attemptsResponse(exchange) && !wrapped) return pass();
        fail(
          narrowed("", describeBody(exchange)),
          `The request ${method} got ${describeResponse(exchange)} with ${describeBody(exchange)}.`,
          exchange,
        );
      },
    };
  },
});

function describeBody({ bodyBytes, json }: HttpExchange): string {
  if (bodyBytes === 0) return "an empty body instead of its response";
  if (json === undefined) return "a body that is not one JSON value";
  return Array.isArray(json) ? "an array instead of one response object" : "JSON that is no JSON-RPC response";
}
