import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { nonAsciiId, watchEncoding } from "../shared/encoding.js";
import { RESUMABLE } from "../shared/events.js";

export default monitor({
  id: "streams/utf8",
  title: "HTTP bodies and events are read and written as UTF-8",
  fix: "Decode requests and encode responses as UTF-8, instead of relying on the framework's default charset.",
  needs: { transports: ["streamable-http", "http+sse"] },
  uses: { allTraffic, nonAsciiId },
  clauses: [
    // This revision names no encoding, but bytes in a code page are no JSON.
    { until: "2024-11-05", level: "MUST", at: "basic/transports#http-with-sse", basis: "json-rpc" },
    { ...RESUMABLE, level: "MUST", at: "basic/transports" },
    { ...MODERN, level: "MUST", at: "basic/transports/index#messages" },
  ],
  watch: watchEncoding,
});
