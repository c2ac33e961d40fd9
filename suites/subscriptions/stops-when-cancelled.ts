import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions } from "./support/listen-watch.js";
import { afterTheRace } from "./support/held.js";

export default monitor({
  id: "subscriptions/stops-when-cancelled",
  title: "A cancelled subscription gets no more notifications",
  fix: "On notifications/cancelled, drop the subscription whose request has that id.",
  needs: { transports: ["stdio"] },
  uses: { afterTheRace },
  // A server may ignore the cancellation of what cannot be cancelled, which a subscription always can.
  clauses: [{ ...MODERN, level: "MUST", at: "basic/transports/stdio#cancellation" }],
  idle: "no subscription was cancelled",
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner, all) => {
      if (all.some(({ state }) => state === "cancelled")) pass();
      if (!owner?.drained || message.kind !== "notification") return;
      // Word that it has ended, however late, is no sign that it goes on.
      if (message.method === "notifications/cancelled") return;
      const sent = `The server sent ${quote(message.method)} on a cancelled subscription`;
      fail("", `${sent}, after answering a request that was sent well after the cancellation.`, owner.request, message);
    }),
});
