import { onRequest, rpcError } from "../../reference/index.js";
import { LISTEN } from "../../reference/listen-plants.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "the second is refused": {
      plant: onRequest(LISTEN, (_request, peer, next) =>
        peer.listeners.size > 0 ? Promise.reject(rpcError(-32600)) : next(),
      ),
      says: /a second got error -32600/,
    },
    "the second replaces the first": {
      plant: onRequest(LISTEN, (_request, peer, next) => {
        for (const listener of peer.listeners.values()) listener.close();
        return next();
      }),
      says: /ended the first/,
    },
  },
});
