import { allTraffic, monitor } from "../../harness/api.js";
import { brokenFraming, HTTP_SSE, noiseInData, sseClauses, watchStreams, wrongEventType } from "../shared/events.js";

export default monitor({
  id: "sse/message-events",
  title: "Server messages are message events with JSON data",
  fix: "Write each message as `event: message`, `data: <JSON>` and a blank line. Keep the stream alive with comment lines.",
  needs: { transports: HTTP_SSE },
  uses: { allTraffic },
  clauses: sseClauses("MUST"),
  watch: watchStreams(noiseInData, wrongEventType, brokenFraming),
});
