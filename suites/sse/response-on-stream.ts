import { allTraffic, holdsResponse, monitor, type Reply } from "../../harness/api.js";
import { HTTP_SSE, idOf, sseClauses } from "../shared/events.js";

export default monitor({
  id: "sse/response-on-stream",
  title: "Responses come on the event stream, not in the POST's body",
  fix: "Answer the POST with 202, and send the response as a `message` event on the client's stream.",
  needs: { transports: HTTP_SSE },
  uses: { allTraffic },
  clauses: sseClauses("MUST"),
  watch({ pass, fail }) {
    const onlyInBody = new Map<unknown, Reply>();
    return {
      message(message) {
        if (message.kind !== "reply") return;
        if (message.frame.http?.purpose === "listen") pass();
        else onlyInBody.set(message.body.id, message);
      },
      // The stream may bring the response late, so the verdict waits for its end.
      exchange({ purpose, frames }) {
        if (purpose !== "listen") return;
        for (const frame of frames) if (holdsResponse(frame)) onlyInBody.delete(idOf(frame));
        const [reply] = onlyInBody.values();
        if (reply)
          fail(
            "",
            `The response to ${reply.request.method} came only in the body of its POST, where clients do not look.`,
            reply,
          );
      },
    };
  },
});
