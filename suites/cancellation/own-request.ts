import { allTraffic, monitor, paramsIn, quote } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { cancelledCall } from "../traffic/cancelled-call.js";

export default monitor({
  id: "cancellation/own-request",
  title: "The server cancels only requests that it sent",
  fix: "Name the id of your own request. To give up on a client's request, answer it with an error.",
  idle: "the server cancelled nothing",
  uses: { allTraffic, cancelledCall },
  clauses: [{ ...LEGACY, level: "MUST", at: "basic/utilities/cancellation#behavior-requirements" }],
  watch({ protocol, revision, pass, fail }) {
    // An id stays here once answered, since the answer and the cancellation may cross.
    const sent = new Set<unknown>();
    return {
      message(message) {
        if (message.kind === "request") sent.add(message.body.id);
        if (message.kind !== "notification" || message.method !== "notifications/cancelled") return;
        // Only this revision's schema lets it be left out, and a task is cancelled with tasks/cancel.
        if (message.params.requestId === undefined && revision === "2025-11-25")
          fail("no id", "The server sent a cancellation without a requestId.", message);
        const requestId = paramsIn(protocol, message.method, message)?.requestId;
        if (requestId === undefined) return;
        if (sent.has(requestId)) pass();
        else fail("", `The server cancelled the id ${quote(requestId)}, which names no request that it sent.`, message);
      },
    };
  },
});
