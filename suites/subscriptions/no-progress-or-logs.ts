import { monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { REQUEST_SCOPED, watchSubscriptions } from "./support/listen-watch.js";
import { callsBesideListen, heldSubscriptions } from "./support/held.js";
import { NO_SUBSCRIPTION } from "../traffic/subscriptions.js";

export default monitor({
  id: "subscriptions/no-progress-or-logs",
  title: "A subscription carries no progress and no log messages",
  fix: "Send notifications/progress and notifications/message only with the request that they are about, never on a listen stream or with a subscriptionId.",
  uses: { heldSubscriptions, callsBesideListen },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#opening-a-stream" }],
  idle: NO_SUBSCRIPTION,
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner) => {
      if (!owner || message.kind !== "notification") return;
      if (!REQUEST_SCOPED.has(message.method)) return pass();
      fail(message.method, `The server sent ${message.method} on a subscription.`, owner.request, message);
    }),
});
