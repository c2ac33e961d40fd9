import { editResult, onReady } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const sends = (method) => onReady((peer) => peer.era === "modern" && peer.request(method));

export default cases({
  fails: {
    "over HTTP": {
      plant: editResult(
        "prompts/list",
        (_result, request, peer) => void (peer.era === "modern" && peer.request("ping", {}, request)),
      ),
      says: /sent the request "ping"/,
      settings: MODERN_HTTP,
    },
    "roots/list": { plant: sends("roots/list"), says: /sent the request "roots\/list"/ },
    "a keep-alive ping": { plant: sends("ping"), says: /sent the request "ping"/ },
    "a null id": {
      plant: onReady((peer) => peer.era === "modern" && peer.send({ jsonrpc: "2.0", id: null, method: "ping" })),
      says: /sent the request "ping"/,
    },
  },
});
