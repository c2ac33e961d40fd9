import { Blocked, describeReply, probe } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { resourceSubscription } from "./support/subscription.js";

export default probe({
  id: "resources/subscribe-served",
  title: "A server that declares subscriptions serves subscribe and unsubscribe",
  fix: "Add handlers for resources/subscribe and resources/unsubscribe, or stop declaring resources.subscribe.",
  needs: { capability: "resources.subscribe" },
  uses: { replies: resourceSubscription },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/resources#subscriptions" }],
  async check({ client, fail, replies }) {
    if ((await client.list("resources")).pages.every(isUnrouted)) {
      throw new Blocked("resources are not served: see resources/list-served");
    }
    const reply = replies.find(isUnrouted);
    if (!reply) return;
    const { method } = reply.request;
    fail(method, `resources.subscribe is declared, but ${method} got ${describeReply(reply)}.`, reply);
  },
});
