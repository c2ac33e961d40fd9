import { onNotification } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const diesIf = (fatal) =>
  onNotification(
    "notifications/cancelled",
    ({ params }, peer) => !peer.listeners.has(params.requestId) && fatal(params.requestId, peer) && peer.exit(1),
  );

export default cases({
  fails: {
    "an unknown string id": { plant: diesIf((id) => typeof id === "string"), says: /names an unknown request/ },
    "no id": { plant: diesIf((id) => id === undefined), says: /names no request/ },
  },
});
