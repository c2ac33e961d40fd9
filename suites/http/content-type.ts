import { allTraffic, EVENT_STREAM, JSON_TYPE, monitor, narrowed, quote } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { attemptsResponse, isMislabelledStream, methodAccepted, postClauses } from "./support/statuses.js";

export default monitor({
  id: "http/content-type",
  title: "A request is answered as application/json or text/event-stream",
  fix: "Set Content-Type to application/json for one JSON object, and to text/event-stream for events.",
  needs: { transports: STREAMABLE },
  uses: { allTraffic },
  clauses: postClauses("MUST"),
  watch: ({ pass, fail }) => ({
    exchange(exchange) {
      const method = methodAccepted(exchange);
      const events = isMislabelledStream(exchange);
      if (!method || !(events || attemptsResponse(exchange))) return;
      const { mediaType } = exchange;
      if (!events && (mediaType === JSON_TYPE || mediaType === EVENT_STREAM)) return pass();
      const label = mediaType ? `the Content-Type ${quote(mediaType)}` : "no Content-Type";
      fail(
        narrowed("", `${events ? "a stream" : "JSON"} as ${mediaType || "nothing"}`),
        `The response to ${method} is ${events ? "an event stream" : "JSON"}, but has ${label}.`,
        exchange,
      );
    },
  }),
});
