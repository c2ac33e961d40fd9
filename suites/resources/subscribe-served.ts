import { describeReply } from "../../harness/expect.js";
import { Blocked } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { LEGACY } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { trySubscription } from "../shared/subscription.js";

export default probe({
  id: "resources/subscribe-served",
  title: "A server that declares subscriptions serves subscribe and unsubscribe",
  fix: "Add handlers for resources/subscribe and resources/unsubscribe, or stop declaring resources.subscribe.",
  needs: { capability: "resources.subscribe", turn: "ordered" },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "server/resources#subscriptions" }],
  async check({ client, fail }) {
    if ((await client.list("resources")).pages.every(isUnrouted)) {
      throw new Blocked("resources are not served: see resources/list-served");
    }
    const reply = (await trySubscription(client)).find(isUnrouted);
    if (!reply) return;
    const { method } = reply.request;
    fail(method, `resources.subscribe is declared, but ${method} got ${describeReply(reply)}.`, reply);
  },
});
