import { announceListChanged, editResult, onReady } from "../../reference/index.js";
import { afterAcknowledging, tagged } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const unfiltered = afterAcknowledging((request, peer) =>
  peer.notify("notifications/tools/list_changed", tagged(request.id), request),
);

export default cases({
  legal: {
    "requested changes": { plant: afterAcknowledging((_request, peer) => announceListChanged(peer, "tools")) },
    "a part of a watched resource": {
      plant: afterAcknowledging((request, peer) => {
        for (const uri of request.params.notifications.resourceSubscriptions ?? [])
          peer.notify("notifications/resources/updated", tagged(request.id, { uri: `${uri}/part` }), request);
      }),
    },
  },
  fails: {
    "a later update under the id of the latest listen": {
      plant: afterAcknowledging(({ id, params }, peer) => {
        peer.state.latest = id;
        const [, uri] = params.notifications.resourceSubscriptions ?? [];
        const update = () => peer.notify("notifications/resources/updated", tagged(peer.state.latest, { uri }));
        if (uri) setTimeout(update, 20);
      }),
      says: /did not ask for it. Another did/,
    },
    "the filter is ignored": { plant: unfiltered, says: /did not ask for it/ },
    "the filter is ignored over HTTP": { plant: unfiltered, says: /did not ask for it/, settings: MODERN_HTTP },
    "no subscription at all": {
      plant: onReady((peer) => peer.era === "modern" && peer.notify("notifications/tools/list_changed")),
      says: /outside any open subscription/,
    },
    "on the stream of a call": {
      plant: editResult(
        "tools/call",
        (_result, request, peer) =>
          void (peer.era === "modern" && peer.notify("notifications/tools/list_changed", {}, request)),
      ),
      says: /outside any open subscription/,
      settings: { ...MODERN_HTTP, callReadOnly: true },
    },
  },
});
