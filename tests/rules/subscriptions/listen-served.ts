import { configure, onRequest, rpcError } from "../../reference/index.js";
import { LISTEN } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const unrouted = onRequest(LISTEN, () => Promise.reject(rpcError(-32601)));

export default cases({
  legal: {
    "no change is declared": {
      unjudged: "neither listChanged nor subscribe is declared",
      plant: [
        unrouted,
        configure(({ capabilities }) => void Object.assign(capabilities, { tools: {}, prompts: {}, resources: {} })),
      ],
    },
    "an outage": {
      unjudged: 'subscriptions/listen got error -32603 ("The request failed")',
      incomplete: true,
      plant: onRequest(LISTEN, () => Promise.reject(rpcError(-32603))),
    },
  },
  fails: {
    "not routed": { plant: unrouted, says: /got error -32601/ },
    "not routed over HTTP": { plant: unrouted, says: /got error -32601/, settings: MODERN_HTTP },
  },
});
