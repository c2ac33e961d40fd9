import { onNotification, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const diesOfFinished = [
  onRequest("*", async ({ id }, { state }, next) => {
    const result = await next();
    state[`answered ${id}`] = true;
    return result;
  }),
  onNotification(
    "notifications/cancelled",
    ({ params }, peer) => peer.state[`answered ${String(params.requestId)}`] && peer.exit(1),
  ),
];

export default cases({
  fails: { "a crash": { plant: diesOfFinished, says: /names a finished request/ } },
});
