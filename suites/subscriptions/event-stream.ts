import { describeResponse, EVENT_STREAM, isSuccess } from "../../harness/http/exchange.js";
import { Blocked, Failure } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { STREAMABLE } from "../shared/http.js";
import { LISTEN, openSubscriptions } from "../shared/listen.js";

export default probe({
  id: "subscriptions/event-stream",
  title: "Over HTTP, subscriptions/listen is answered with an event stream",
  fix: "Answer subscriptions/listen with Content-Type: text/event-stream and keep it open, even if other requests get plain JSON.",
  needs: { transports: STREAMABLE, turn: "ordered" },
  // A JSON body has no room for the acknowledgement.
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  async check({ client }) {
    const [{ request, opening }] = await openSubscriptions(client);
    const { http } = request.frame;
    if (!http || !isSuccess(http) || (opening.kind === "reply" && opening.error)) {
      throw new Blocked(`${LISTEN} is not served: see subscriptions/listen-served`);
    }
    if (http.mediaType !== EVENT_STREAM)
      throw new Failure(`${LISTEN} got ${describeResponse(http)} instead of an event stream.`, http);
  },
});
