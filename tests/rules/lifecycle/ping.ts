import { NO_REPLY, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onPing = (answer) => onRequest("ping", (_request, peer, next) => (peer.era === "legacy" ? answer() : next()));

export default cases({
  legal: { "_meta in the result": { plant: onPing(() => ({ _meta: { "com.example/load": 1 } })) } },
  fails: {
    "an error": { plant: onPing(() => Promise.reject(rpcError(-32601))), says: /got error -32601/ },
    "an error unless it has params": {
      plant: onRequest("ping", ({ params }, _peer, next) => (params ? next() : Promise.reject(rpcError(-32602)))),
      says: /Without params, which are optional, ping got error -32602/,
    },
    content: { plant: onPing(() => ({ status: "ok" })), says: /not empty: it has \["status"\]/ },
    silence: { plant: onPing(() => NO_REPLY), says: /no reply/ },
  },
});
