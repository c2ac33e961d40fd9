import {
  allTraffic,
  fitsHeader,
  holdsResponse,
  lastEventIdOf,
  monitor,
  LIMITS,
  type Frame,
  type HttpExchange,
} from "../../harness/api.js";
import { eraOf, MODERN } from "../../schemas/revisions.js";
import { idOf, isStream, methodCarried, NO_STREAM, RECEIVING, RESUMABLE, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/response-included",
  title: "A request's stream includes its response",
  fix: "Keep the stream open until the response is written, and turn a handler's failure into an error response.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "SHOULD", at: "basic/messages#responses", basis: "conflicting-texts" },
    { ...RESUMABLE, level: "SHOULD", at: SENDING },
    { ...MODERN, level: "MUST", at: RECEIVING, basis: "json-rpc" },
  ],
  watch({ pass, fail, revision }) {
    const answered = new WeakSet<Frame>();
    const cancelled = new Set<unknown>();
    const emptyResumptions = new WeakMap<Frame, number>();

    /** Why the response can no longer come, if that is so. */
    const lossAfter = (exchange: HttpExchange, request: Frame): string | undefined => {
      if (exchange.purpose === "message") {
        const id = eraOf(revision) === "modern" ? undefined : lastEventIdOf(exchange);
        return isStream(exchange) && !(id && fitsHeader(id)) ? "" : undefined;
      }
      if (!isStream(exchange)) return `, and resuming it got HTTP ${exchange.status}`;
      const empty =
        (emptyResumptions.get(request) ?? 0) + (exchange.frames.length === 0 && exchange.retryMs === undefined ? 1 : 0);
      emptyResumptions.set(request, empty);
      return empty === LIMITS.resumptions ? `, and resuming it ${empty} times brought nothing` : undefined;
    };

    return {
      clientMessage(message) {
        if (message.kind === "notification" && message.method === "notifications/cancelled")
          cancelled.add(message.params.requestId);
      },
      message(message) {
        if (message.kind !== "reply") return;
        answered.add(message.request.frame);
        if (message.frame.http && isStream(message.frame.http)) pass();
      },
      exchange(exchange) {
        const { carries: request, frames, end } = exchange;
        const [method, id] = [methodCarried(exchange), idOf(request)];
        if (!request || method === undefined || id === undefined || end !== "complete") return;
        if (
          answered.has(request) ||
          cancelled.has(id) ||
          request.intent?.unreadable ||
          method === "subscriptions/listen"
        )
          return;
        // A response that is garbled or has the wrong id is another rule's finding.
        if (isStream(exchange) && frames.some((frame) => frame.value === undefined || holdsResponse(frame))) {
          answered.add(request);
          return;
        }
        const loss = lossAfter(exchange, request);
        if (loss !== undefined) fail(method, `The stream for ${method} ended without a response${loss}.`, exchange);
      },
    };
  },
});
