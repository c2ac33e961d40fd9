import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { brokenFraming, NO_STREAM, RESUMABLE, SENDING, watchStreams } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/event-framing",
  title: "Each message on a stream is a complete event",
  fix: "Write each message as `data: <JSON>` followed by a blank line.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "MUST", at: "basic/messages#responses", basis: "json-rpc" },
    { ...RESUMABLE, level: "MUST", at: SENDING },
    { ...MODERN, level: "MUST", at: "basic/transports/streamable-http#sending-messages" },
  ],
  watch: watchStreams(brokenFraming),
});
