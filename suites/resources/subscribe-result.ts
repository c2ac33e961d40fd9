import { monitor } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { watchEmptyResult } from "../shared/empty.js";
import { resourceSubscription } from "./support/subscription.js";

export default monitor({
  id: "resources/subscribe-result",
  title: "Subscribing and unsubscribing give an empty result",
  fix: "Answer with {}. The TypeScript SDK's client rejects any field but _meta.",
  needs: { capability: "resources.subscribe" },
  idle: "no subscription was accepted",
  uses: { resourceSubscription },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/resources#subscriptions" }],
  watch: (context) => watchEmptyResult(context, ["resources/subscribe", "resources/unsubscribe"]),
});
