import { methodOf, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { methodCarried } from "../shared/events.js";
import { responseIn, STREAMABLE } from "../shared/http.js";
import { ACKNOWLEDGED, LISTEN, subscriptions } from "../traffic/subscriptions.js";

export default monitor({
  id: "subscriptions/graceful-closure",
  title: "A subscription that the server ends gets a closing result",
  fix: "Keep the stream open until the client closes it. To end it yourself, first answer the subscriptions/listen request with a result.",
  needs: { transports: STREAMABLE },
  uses: { subscriptions },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/patterns/subscriptions#graceful-closure" }],
  idle: "the server ended no subscription",
  watch: ({ pass, fail }) => ({
    exchange(stream) {
      if (methodCarried(stream) !== LISTEN || stream.end !== "complete") return;
      const methods = new Set(stream.frames.map(methodOf));
      if (!methods.has(ACKNOWLEDGED)) return;
      // The page on cancellation has the server end a subscription with that notification.
      if (responseIn(stream) || methods.has("notifications/cancelled")) pass();
      else fail("", `The server ended a subscription's stream without a response to ${LISTEN}.`, stream);
    },
  }),
});
