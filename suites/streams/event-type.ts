import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { NO_STREAM, RECEIVING, RESUMABLE, SENDING, watchStreams, wrongEventType } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/event-type",
  title: "Responses come in events of the type message",
  fix: "Leave out the `event:` field, or set it to `message`.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "COMPAT", at: "basic/transports#http-with-sse" },
    { ...RESUMABLE, level: "COMPAT", at: SENDING },
    { ...MODERN, level: "COMPAT", at: RECEIVING },
  ],
  watch: watchStreams(wrongEventType),
});
