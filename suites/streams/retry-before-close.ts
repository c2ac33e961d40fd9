import { allTraffic, monitor, quote } from "../../harness/api.js";
import { closedEarly, methodCarried, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

export default monitor({
  id: "streams/retry-before-close",
  title: "A connection that is closed before its response says when to come back",
  fix: "Send a `retry` field, in milliseconds, before closing a connection whose stream goes on.",
  needs: { transports: STREAMABLE },
  idle: "the server closed no stream early",
  uses: { allTraffic },
  clauses: [{ since: "2025-11-25", until: "2025-11-25", level: "SHOULD", at: SENDING }],
  watch: ({ pass, fail }) => ({
    message(message) {
      const post = closedEarly(message);
      if (post?.retryMs !== undefined) pass();
      else if (post)
        fail(
          "",
          `The server closed the connection for ${quote(methodCarried(post))} early, with no valid retry field.`,
          post,
        );
    },
  }),
});
