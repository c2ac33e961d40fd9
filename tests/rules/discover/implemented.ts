import { editResult, onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    "over HTTP": {
      plant: editResult("server/discover", () => Promise.reject(rpcError(-32601))),
      says: /got error -32601/,
      settings: MODERN_HTTP,
    },
    "not routed": {
      plant: editResult("server/discover", () => Promise.reject(rpcError(-32601))),
      says: /got error -32601/,
    },
    "not routed, nor checked for its version": {
      plant: [speaks("2026-07-28"), onRequest("server/discover", () => Promise.reject(rpcError(-32601)))],
      says: /got error -32601/,
    },
  },
});
