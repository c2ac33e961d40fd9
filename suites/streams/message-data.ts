import { allTraffic, monitor } from "../../harness/api.js";
import { NO_STREAM, noiseInData, watchStreams } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/message-data",
  title: "The data of each message event is a JSON-RPC message",
  fix: "Put one whole JSON-RPC message in each event, with `data:` before each of its lines. Keep a stream alive with comment lines.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "MUST", at: "basic/messages", basis: "json-rpc" },
    { since: "2025-03-26", level: "MUST", at: "basic/index#messages" },
  ],
  watch: watchStreams(noiseInData),
});
