import { Blocked, EVENT_STREAM, Failure, isSuccess, probe, Unanswered } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { ACKNOWLEDGED, judgeable, LISTEN, subscriptions } from "../traffic/subscriptions.js";

export default probe({
  id: "subscriptions/acknowledged",
  title: "Every subscription is acknowledged",
  fix: "Send notifications/subscriptions/acknowledged as soon as subscriptions/listen arrives, and flush it. Keep the result for when the subscription ends.",
  uses: { subscriptions },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  check({ subscriptions }) {
    for (const [index, { request, opening }] of judgeable(subscriptions).entries()) {
      if (opening.kind === "notification") continue;
      const { http } = request.frame;
      const failed = http?.status !== undefined && !isSuccess(http);
      if (failed || (opening.kind === "reply" && opening.error)) {
        if (index > 0) return;
        throw new Blocked(`${LISTEN} is refused: see subscriptions/listen-served`);
      }
      if (http?.status !== undefined && http.mediaType !== EVENT_STREAM) {
        throw new Blocked("the response is no stream: see subscriptions/event-stream");
      }
      if (http?.text.includes(ACKNOWLEDGED)) {
        throw new Blocked("the acknowledgement is in no event that a client reads: see the streams rules");
      }
      const what = opening instanceof Unanswered ? opening.what : "sent the closing result";
      const which = index > 0 ? `A second ${LISTEN}` : LISTEN;
      throw new Failure(`${which} was not acknowledged: the server ${what}.`, opening);
    }
  },
});
