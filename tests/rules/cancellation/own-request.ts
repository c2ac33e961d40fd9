import { onRequest } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const cancels = (idFor) =>
  onRequest("tools/list", (request, peer, next) => {
    if (peer.era === "legacy" && peer.initialized)
      peer.notify("notifications/cancelled", { requestId: idFor(request, peer) });
    return next();
  });

export default cases({
  passes: {
    plant: cancels((request, peer) => {
      const id = `own-${request.id}`;
      peer.send({ jsonrpc: "2.0", id, method: "ping" });
      return id;
    }),
  },
  fails: {
    "the client's request": { plant: cancels(({ id }) => id), says: /names no request that it sent/ },
    "an id of nobody's": { plant: cancels(() => "job"), says: /the id "job"/ },
    "no id": { plant: cancels(() => undefined), ...onlyUnder("2025-11-25"), says: /without a requestId/ },
  },
});
