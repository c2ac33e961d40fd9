import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions } from "./support/listen-watch.js";
import { ACKNOWLEDGED, NO_SUBSCRIPTION, subscriptions } from "../traffic/subscriptions.js";

export default monitor({
  id: "subscriptions/acknowledged-first",
  title: "Nothing is sent on a subscription before its acknowledgement",
  fix: "Send the acknowledgement before the subscription is registered for changes.",
  uses: { subscriptions },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  idle: NO_SUBSCRIPTION,
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner) => {
      if (message.kind !== "notification" || message.method !== ACKNOWLEDGED || !owner || owner.acknowledged) return;
      const { first } = owner;
      if (!first) return pass();
      const what = "method" in first ? quote(first.method) : "its response";
      fail("", `The server sent ${what} on a subscription before acknowledging it.`, owner.request, first, message);
    }),
});
