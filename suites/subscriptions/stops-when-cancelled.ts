import { monitor, quote } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { watchSubscriptions } from "./support/listen-watch.js";
import { subscriptions } from "../traffic/subscriptions.js";

export default monitor({
  id: "subscriptions/stops-when-cancelled",
  title: "A cancelled subscription gets no more notifications",
  fix: "On notifications/cancelled, drop the subscription whose request has that id.",
  needs: { transports: ["stdio"] },
  uses: { subscriptions },
  // The transport forbids further messages, while the page on cancellation lets a server ignore one.
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/transports/stdio#cancellation", basis: "conflicting-texts" }],
  idle: "no subscription was cancelled",
  watch: ({ pass, fail }) =>
    watchSubscriptions((message, owner, all) => {
      if (all.some(({ state }) => state === "cancelled")) pass();
      if (owner?.state !== "cancelled" || message.kind !== "notification") return;
      // Word that it has ended, however late, is no sign that it goes on.
      if (message.method === "notifications/cancelled") return;
      const sent = `The server sent ${quote(message.method)} on a cancelled subscription`;
      fail("", `${sent}, after answering requests that followed the cancellation.`, owner.request, message);
    }),
});
