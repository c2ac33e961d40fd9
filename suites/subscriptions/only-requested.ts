import { allTraffic, monitor, narrowed, versionIn } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { methodCarried } from "../shared/events.js";
import { wants, watchSubscriptions } from "./support/listen-watch.js";
import { CHANGES, NO_SUBSCRIPTION, subscriptions } from "../traffic/subscriptions.js";
import { listChanges } from "../traffic/changes.js";

export default monitor({
  id: "subscriptions/only-requested",
  title: "Changes are announced only to a subscription that asked for them",
  fix: "Send list_changed and resources/updated only on an open subscriptions/listen request whose filter names them. Never broadcast them.",
  uses: { allTraffic, subscriptions, listChanges },
  clauses: [{ ...MODERN, level: "MUST", at: "basic/patterns/subscriptions#opening-a-stream" }],
  idle: NO_SUBSCRIPTION,
  watch({ pass, fail }) {
    // After a request without a version, a dual-era process may be speaking to what it takes for a legacy client.
    let maybeLegacy = false;
    const listeners = watchSubscriptions((message, owner, all) => {
      if (owner) pass();
      if (message.kind !== "notification" || !CHANGES.some(({ method }) => method === message.method)) return;
      const { method } = message;
      if (owner && owner.state !== "closed") {
        const hint = all.some((one) => one.state === "open" && wants(one, method))
          ? " Another did: send it there alone, with that one's subscriptionId."
          : "";
        if (!wants(owner, method))
          fail(
            narrowed(method, "on a subscription"),
            `The server sent ${method} on a subscription that did not ask for it.${hint}`,
            owner.request,
            message,
          );
        return;
      }
      // On the stream of anything but a call, it is streams/related-notifications's business.
      const { http } = message.frame;
      if (http && !owner && methodCarried(http) !== "tools/call") return;
      // A change that only lacks the right tag is subscriptions/subscription-id's business.
      const mistagged = !owner && all.some((one) => one.state === "open" && wants(one, method));
      if (!http && (maybeLegacy || mistagged)) return;
      fail(
        narrowed(method, "outside a subscription"),
        `The server sent ${method} outside any open subscription that asked for it.`,
        message,
      );
    });
    return {
      ...listeners,
      clientMessage(message) {
        maybeLegacy ||= message.kind === "request" && versionIn(message.body) === undefined;
        listeners.clientMessage(message);
      },
    };
  },
});
