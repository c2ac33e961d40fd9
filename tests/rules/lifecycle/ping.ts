import { NO_REPLY, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onPing = (answer) => onRequest("ping", (_request, peer, next) => (peer.era === "legacy" ? answer() : next()));

export default cases({
  legal: { "_meta in the result": { plant: onPing(() => ({ _meta: { "com.example/load": 1 } })) } },
  fails: {
    "an error": { plant: onPing(() => Promise.reject(rpcError(-32601))), says: /got error -32601/ },
    content: { plant: onPing(() => ({ status: "ok" })), says: /not empty: it has \["status"\]/ },
    silence: { plant: onPing(() => NO_REPLY), says: /no reply/ },
  },
});
