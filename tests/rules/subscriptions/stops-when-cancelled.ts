import { editResult, onNotification } from "../../reference/index.js";
import { afterAcknowledging, tagged } from "../../reference/listen-plants.js";
import { cases } from "../../support/cases.js";

const remembers = afterAcknowledging(({ id }, { state }) => (state.listen ??= id));
const announce = (peer) =>
  peer.state.listen && peer.notify("notifications/tools/list_changed", tagged(peer.state.listen));

export default cases({
  legal: {
    "one that was queued, and comes some round trips later": {
      plant: [
        remembers,
        onNotification("notifications/cancelled", ({ params }, peer) => {
          if (params.requestId === peer.state.listen) setTimeout(() => announce(peer), 50);
        }),
      ],
    },
    "one that crosses the cancellation": {
      plant: [
        remembers,
        onNotification(
          "notifications/cancelled",
          ({ params }, peer) => params.requestId === peer.state.listen && announce(peer),
        ),
      ],
    },
  },
  fails: {
    "it goes on": {
      plant: [remembers, editResult("server/discover", (_result, _request, peer) => void announce(peer))],
      says: /on a cancelled subscription/,
    },
  },
});
