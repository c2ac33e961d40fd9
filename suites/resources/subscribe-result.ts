import { monitor } from "../../harness/rule.js";
import { LEGACY } from "../../schemas/revisions.js";
import { watchEmptyResult } from "../shared/empty.js";
import { trySubscription } from "../shared/subscription.js";

export default monitor({
  id: "resources/subscribe-result",
  title: "Subscribing and unsubscribing give an empty result",
  fix: "Answer with {}. The TypeScript SDK's client rejects any field but _meta.",
  needs: { capability: "resources.subscribe", turn: "ordered" },
  idle: "no subscription was accepted",
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/resources#subscriptions" }],
  provoke: async (client) => void (await trySubscription(client)),
  watch: (context) => watchEmptyResult(context, ["resources/subscribe", "resources/unsubscribe"]),
});
