import { allTraffic, monitor, quote } from "../../harness/api.js";
import { closedEarly, isStream, methodCarried, NO_STREAM, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/no-early-close",
  title: "A request's stream stays open until its response",
  fix: "Close a stream before its response only for clients of 2025-11-25, which know to poll.",
  needs: { transports: STREAMABLE },
  idle: NO_STREAM,
  uses: { allTraffic },
  clauses: [{ since: "2025-03-26", until: "2025-06-18", level: "SHOULD", at: SENDING }],
  watch: ({ pass, fail }) => ({
    message(message) {
      const post = closedEarly(message);
      if (post)
        fail(
          "",
          `The server closed the stream for ${quote(methodCarried(post))} and responded only once it was resumed.`,
          post,
        );
      else if (message.kind === "reply" && message.frame.http && isStream(message.frame.http)) pass();
    },
  }),
});
