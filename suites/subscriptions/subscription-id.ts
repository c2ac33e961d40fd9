import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { REQUEST_SCOPED, tagOf, wants, watchSubscriptions } from "./support/listen-watch.js";
import { NO_SUBSCRIPTION } from "../traffic/subscriptions.js";
import { heldSubscriptions } from "./support/held.js";

export default monitor({
  id: "subscriptions/subscription-id",
  title: "Every message on a subscription carries its request's id",
  fix: "Copy the id of the subscriptions/listen request, with its type, to io.modelcontextprotocol/subscriptionId in the _meta of the acknowledgement, each notification and the closing result.",
  uses: { heldSubscriptions },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/index#meta" }],
  idle: NO_SUBSCRIPTION,
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner, all) => {
      const tag = tagOf(message);
      // A tag of no legal type, or a result without one, is a fault of the message's shape.
      if (tag !== undefined && typeof tag !== "string" && typeof tag !== "number") return;
      const method = "method" in message ? message.method : undefined;
      if (tag === undefined && (!method || method === "notifications/cancelled" || REQUEST_SCOPED.has(method))) return;
      // On a shared channel, a change that an open subscription asked for was meant for it.
      const meant =
        owner ??
        (method && !message.frame.http ? all.find((one) => one.state === "open" && wants(one, method)) : undefined);
      if (!meant) return;
      const { id } = meant.request.body;
      if (tag === id) return pass();
      const what = method ? quote(method) : "The closing result";
      fail(
        method ?? "result",
        `${what} has ${quote(tag)} as its subscriptionId instead of the request's id, ${quote(id)}.`,
        meant.request,
        message,
      );
    }),
});
