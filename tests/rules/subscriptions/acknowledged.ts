import { editMessage, NO_REPLY, onRequest } from "../../reference/index.js";
import { endsAtOnce, LISTEN } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const silent = editMessage(({ method }) =>
  method === "notifications/subscriptions/acknowledged" ? NO_REPLY : undefined,
);

export default cases({
  legal: {
    "acknowledged, then ended": { plant: endsAtOnce },
    "acknowledged, then ended, over HTTP": { plant: endsAtOnce, settings: MODERN_HTTP },
  },
  fails: {
    silence: { plant: silent, says: /was not acknowledged/ },
    "only for the first": {
      plant: onRequest(LISTEN, (_request, peer, next) => (peer.listeners.size > 0 ? NO_REPLY : next())),
      says: /^A second/,
    },
    "a result in its place": { plant: [silent, endsAtOnce], says: /sent the closing result/ },
    "a silent stream": { plant: [silent, endsAtOnce], says: /sent the closing result/, settings: MODERN_HTTP },
  },
});
