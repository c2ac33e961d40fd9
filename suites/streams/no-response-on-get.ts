import { allTraffic, holdsResponse, monitor } from "../../harness/api.js";
import { isStream, NO_STREAM, RESUMABLE } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/no-response-on-get",
  title: "The GET stream carries no response unless it resumes a request",
  fix: "Send each response in the reply to its own POST.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [{ ...RESUMABLE, level: "MUST", at: "basic/transports#listening-for-messages-from-the-server" }],
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      if (stream.purpose !== "listen" || !isStream(stream)) return;
      const response = stream.events.find(({ frame }) => frame && holdsResponse(frame))?.frame;
      if (response) fail("", "A response came on a GET stream that resumes nothing.", response);
      else pass();
    },
  }),
});
