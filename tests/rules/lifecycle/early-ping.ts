import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const guarded = onRequest("ping", (_request, peer, next) =>
  peer.initialized ? next() : Promise.reject(rpcError(-32600, "Not initialized")),
);

export default cases({
  fails: { "a guard on every method": { plant: guarded, says: /before notifications\/initialized got error -32600/ } },
});
