import { allTraffic, monitor, type Message } from "../../harness/api.js";
import { isStream, RESUMABLE, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { isProgress, tokenOf } from "../shared/progress.js";

export default monitor({
  id: "streams/progress-with-request",
  title: "A request's progress comes on that request's stream",
  fix: "Send progress on the stream that answers its request. In the SDKs, pass the request's id as the related request.",
  needs: { transports: STREAMABLE },
  idle: "no request that was answered with a stream reported progress",
  uses: { allTraffic },
  // From 2026-07-28 it is part of streams/related-notifications.
  clauses: [{ ...RESUMABLE, level: "SHOULD", at: SENDING }],
  watch({ pass, fail }) {
    const reported = new Map<unknown, Message[]>();
    return {
      clientMessage(request) {
        // A task's progress outlives the request that created it.
        if ("params" in request && tokenOf(request) !== undefined && !request.params.task)
          reported.set(tokenOf(request), []);
      },
      message(message) {
        if (isProgress(message)) reported.get(message.params.progressToken)?.push(message);
        if (message.kind !== "reply") return;
        const { frame, method } = message.request;
        const progress = reported.get(tokenOf(message.request)) ?? [];
        reported.delete(tokenOf(message.request));
        // A JSON body has no room for progress.
        if (progress.length === 0 || !frame.http || !isStream(frame.http)) return;
        const astray = progress.find(
          ({ frame: { http } }) => http && http.carries !== frame && http.purpose !== "resume",
        );
        if (!astray) return pass();
        const where = astray.frame.http?.purpose === "listen" ? "the GET stream" : "another request's stream";
        fail(
          method,
          `Progress for ${method} came on ${where}, although the request had a stream of its own.`,
          message.request,
          astray,
        );
      },
    };
  },
});
