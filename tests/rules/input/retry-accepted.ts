import { CALLS_ASK, FORM, asksFor } from "../../reference/asking.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ask = asksFor("elicitation/create", FORM);
const retryGets = (error) => [
  ask,
  onRequest("tools/call", (request, peer, next) =>
    request.params.inputResponses?.only?.action ? Promise.reject(error) : next(),
  ),
];

export default cases({
  passes: { plant: ask, settings: CALLS_ASK },
  legal: {
    "a decline as an invalid request": { plant: retryGets(rpcError(-32600, "Not confirmed")), settings: CALLS_ASK },
    "a backend that is down": { plant: retryGets(rpcError(-32603, "TypeError: fetch failed")), settings: CALLS_ASK },
    "an error that says the user declined": { plant: retryGets(rpcError(1, "The user declined")), settings: CALLS_ASK },
  },
  fails: {
    "a retry that is not understood": {
      plant: retryGets(rpcError(-32600, "Invalid Request")),
      settings: CALLS_ASK,
      says: /-32600/,
    },
    "a crash on the missing content": {
      plant: retryGets(rpcError(-32603, "TypeError: content is undefined")),
      settings: CALLS_ASK,
      says: /retry of tool "ask"/,
    },
    "its own state refused": {
      plant: retryGets(rpcError(-32602, "Invalid requestState")),
      settings: CALLS_ASK,
      says: /Invalid requestState/,
    },
  },
});
