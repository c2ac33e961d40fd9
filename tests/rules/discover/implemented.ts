import { editResult, onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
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
