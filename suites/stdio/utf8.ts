import { allTraffic, monitor } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { nonAsciiId, watchEncoding } from "../shared/encoding.js";

export default monitor({
  id: "stdio/utf8",
  title: "Messages are read and written as UTF-8",
  fix: "Set the encoding of both stdin and stdout to UTF-8, instead of relying on the platform's default.",
  needs: { transports: ["stdio"] },
  uses: { allTraffic, nonAsciiId },
  clauses: [
    // This revision names no encoding, but bytes in a code page are no JSON, and so no valid message.
    { until: "2024-11-05", level: "MUST", at: "basic/transports#stdio" },
    { since: "2025-03-26", ...LEGACY, level: "MUST", at: "basic/transports" },
    { ...MODERN, level: "MUST", at: "basic/transports/index#messages" },
  ],
  watch: watchEncoding,
});
