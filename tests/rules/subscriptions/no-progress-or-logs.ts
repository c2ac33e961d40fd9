import { afterAcknowledging, tagged } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    progress: {
      plant: afterAcknowledging((request, peer) =>
        peer.notify(
          "notifications/progress",
          tagged(request.id, { progressToken: request.params._meta.progressToken, progress: 1 }),
          request,
        ),
      ),
      says: /notifications\/progress on a subscription/,
    },
    "a log on the stream": {
      plant: afterAcknowledging((request, peer) =>
        peer.notify("notifications/message", { level: "info", data: "listening" }, request),
      ),
      says: /notifications\/message on a subscription/,
      settings: MODERN_HTTP,
    },
  },
});
