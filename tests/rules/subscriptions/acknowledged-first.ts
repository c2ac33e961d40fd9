import { announceListChanged, META, onRequest } from "../../reference/index.js";
import { LISTEN, tagged } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const early = onRequest(LISTEN, (request, peer, next) => {
  if (request.params.notifications.toolsListChanged && request.params._meta[META.clientCapabilities])
    peer.notify("notifications/tools/list_changed", tagged(request.id), request);
  return next();
});

export default cases({
  legal: {
    "another subscription's change first": {
      plant: onRequest(LISTEN, (_request, peer, next) => {
        announceListChanged(peer, "tools");
        return next();
      }),
    },
  },
  fails: {
    "a change first": { plant: early, says: /before acknowledging/ },
    "a change first over HTTP": { plant: early, says: /before acknowledging/, settings: MODERN_HTTP },
  },
});
