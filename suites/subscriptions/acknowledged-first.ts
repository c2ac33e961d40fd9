import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { MODERN } from "../../schemas/revisions.js";
import { ACKNOWLEDGED, provokeSubscriptions, NO_SUBSCRIPTION } from "../shared/listen.js";
import { watchSubscriptions } from "../shared/listen-watch.js";

export default monitor({
  id: "subscriptions/acknowledged-first",
  title: "Nothing is sent on a subscription before its acknowledgement",
  fix: "Send the acknowledgement before the subscription is registered for changes.",
  needs: { turn: "ordered" },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#acknowledgment" }],
  idle: NO_SUBSCRIPTION,
  provoke: provokeSubscriptions,
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner) => {
      if (message.kind !== "notification" || message.method !== ACKNOWLEDGED || !owner || owner.acknowledged) return;
      const { first } = owner;
      if (!first) return pass();
      const what = "method" in first ? quote(first.method) : "its response";
      fail("", `The server sent ${what} on a subscription before acknowledging it.`, owner.request, first, message);
    }),
});
