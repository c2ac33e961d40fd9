import { allTraffic, answered, holdsResponse, isSuccess, monitor } from "../../harness/api.js";
import { HTTP_SSE, methodCarried, sseClauses } from "../shared/events.js";

export default monitor({
  id: "sse/post-accepted",
  title: "The POST endpoint accepts messages that expect no response",
  fix: "Answer each valid POST with a success status such as 202, also when it holds a notification or a response.",
  needs: { transports: HTTP_SSE },
  uses: { allTraffic },
  clauses: sseClauses("COMPAT"),
  // A refused request is jsonrpc/request-answered's finding, and other notifications are optional.
  watch: ({ pass, fail }) => ({
    exchange(post) {
      const { carries, status } = post;
      if (!carries || status === undefined || carries.intent?.faulty || carries.intent?.unreadable) return;
      const what = holdsResponse(carries) ? "a response" : methodCarried(post);
      if (what !== "a response" && what !== "notifications/initialized") return;
      if (isSuccess(post)) pass();
      else
        fail(
          answered(what, post),
          `A POST of ${what} got HTTP ${status}, which clients take for a broken connection.`,
          post,
        );
    },
  }),
});
