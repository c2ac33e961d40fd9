import { allTraffic, monitor, paramsIn, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions } from "./support/listen-watch.js";
import { cancelledCall } from "../traffic/cancelled-call.js";
import { LISTEN } from "../traffic/subscriptions.js";

export default monitor({
  id: "subscriptions/cancels-only-listen",
  title: "The server sends notifications/cancelled only to end a subscription",
  fix: "Answer any other request that is given up with an error. Keep notifications/cancelled for the id of a subscriptions/listen request.",

  uses: { allTraffic, cancelledCall },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/cancellation#behavior-requirements" }],
  idle: "the server cancelled nothing",
  watch: ({ protocol, pass, fail }) =>
    watchSubscriptions((message, _owner, all) => {
      const requestId = paramsIn(protocol, "notifications/cancelled", message)?.requestId;
      if (requestId === undefined) return;
      if (all.some(({ request }) => request.body.id === requestId)) pass();
      else fail("", `The server cancelled ${quote(requestId)}, which is the id of no ${LISTEN} request.`, message);
    }),
});
