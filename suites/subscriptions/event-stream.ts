import { Blocked, describeResponse, EVENT_STREAM, Failure, isSuccess, probe } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { judgeable, LISTEN, subscriptions } from "../traffic/subscriptions.js";

export default probe({
  id: "subscriptions/event-stream",
  title: "Over HTTP, subscriptions/listen is answered with an event stream",
  fix: "Answer subscriptions/listen with Content-Type: text/event-stream and keep it open, even if other requests get plain JSON.",
  needs: { transports: STREAMABLE },
  uses: { subscriptions },
  // A JSON body has no room for the acknowledgement.
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  check({ subscriptions }) {
    const [{ request, opening }] = judgeable(subscriptions);
    const { http } = request.frame;
    if (!http || !isSuccess(http) || (opening.kind === "reply" && opening.error)) {
      throw new Blocked(`${LISTEN} is not served: see subscriptions/listen-served`);
    }
    if (http.mediaType !== EVENT_STREAM)
      throw new Failure(`${LISTEN} got ${describeResponse(http)} instead of an event stream.`, http);
  },
});
