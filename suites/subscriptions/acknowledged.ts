import { EVENT_STREAM, isSuccess } from "../../harness/http/exchange.js";
import { Blocked, Failure, Unanswered } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { ACKNOWLEDGED, LISTEN, openSubscriptions } from "../shared/listen.js";

export default probe({
  id: "subscriptions/acknowledged",
  title: "Every subscription is acknowledged",
  fix: "Send notifications/subscriptions/acknowledged as soon as subscriptions/listen arrives, and flush it. Keep the result for when the subscription ends.",
  needs: { turn: "ordered" },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  async check({ client }) {
    for (const [index, { request, opening }] of (await openSubscriptions(client)).entries()) {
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
