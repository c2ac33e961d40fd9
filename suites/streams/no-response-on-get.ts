import { allTraffic, holdsResponse, monitor } from "../../harness/api.js";
import { isStream, NO_STREAM, RESUMABLE, resumes } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { secondStream } from "./support/second-stream.js";

export default monitor({
  id: "streams/no-response-on-get",
  title: "The GET stream carries no response unless it resumes a request",
  fix: "Send each response in the reply to its own POST.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic, secondStream },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#listening-for-messages-from-the-server" }],
  watch: ({ pass, fail }) => ({
    anyExchange(stream) {
      if (stream.request.method !== "GET" || resumes(stream) || !isStream(stream)) return;
      const response = stream.events.find(({ frame }) => frame && holdsResponse(frame))?.frame;
      if (response) fail("", "A response came on a GET stream that resumes nothing.", response);
      else pass();
    },
  }),
});
