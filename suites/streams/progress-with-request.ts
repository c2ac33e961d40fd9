import { allTraffic, dig, monitor, type Message } from "../../harness/api.js";
import { isStream, RESUMABLE, SENDING } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";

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
    const tokenOf = (params: unknown): unknown => dig(params, "_meta", "progressToken");
    return {
      clientMessage({ body: { params } }) {
        // A task's progress outlives the request that created it.
        if (tokenOf(params) !== undefined && !dig(params, "task")) reported.set(tokenOf(params), []);
      },
      message(message) {
        if (message.kind === "notification" && message.method === "notifications/progress")
          reported.get(message.params.progressToken)?.push(message);
        if (message.kind !== "reply") return;
        const { params, frame, method } = message.request;
        const progress = reported.get(tokenOf(params)) ?? [];
        reported.delete(tokenOf(params));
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
