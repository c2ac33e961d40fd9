import { onNotification, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const diesIf = (fatal) =>
  onNotification(
    "notifications/cancelled",
    ({ params }, peer) => !peer.listeners.has(params.requestId) && fatal(params.requestId, peer) && peer.exit(1),
  );
const remembers = onRequest("*", ({ id }, { state }, next) => {
  state[`seen ${id}`] = true;
  return next();
});

export default cases({
  fails: {
    "a finished request": {
      plant: [remembers, diesIf((id, { state }) => state[`seen ${id}`])],
      says: /names a finished request/,
    },
    "an unknown string id": { plant: diesIf((id) => typeof id === "string"), says: /names an unknown request/ },
    "no id": { plant: diesIf((id) => id === undefined), says: /names no request/ },
  },
});
