import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const answersWith = (code: number) =>
  onRequest("*", ({ method }, _peer, next) =>
    method.includes("nonexistent") ? Promise.reject(rpcError(code)) : next(),
  );

export default cases({
  fails: {
    "invalid params": { plant: answersWith(-32602), says: /error -32602.*instead of error -32601/ },
    "an internal error": { plant: answersWith(-32603), says: /error -32603/ },
  },
});
