import { onReady } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const whenReady = (send) => onReady((peer) => peer.era === "legacy" && send(peer));

export default cases({
  legal: { "a method of its own": { plant: whenReady((peer) => peer.notify("notifications/example/ready")) } },
  fails: {
    "elicitation before it existed": {
      plant: whenReady(
        (peer) =>
          peer.clientCapabilities.roots &&
          peer.clientCapabilities.sampling &&
          peer.request("elicitation/create", { message: "Name?", requestedSchema: { type: "object", properties: {} } }),
      ),
      under: { until: "2025-03-26" },
      says: /exists from 2025-06-18, not in 2025-03-26/,
    },
    "a client's notification": {
      plant: whenReady((peer) => peer.notify("notifications/initialized")),
      says: /only a client may send/,
    },
    "a task's status before tasks existed": {
      plant: whenReady((peer) => peer.notify("notifications/tasks/status", { taskId: "a" })),
      ...onlyUnder("2025-06-18"),
      says: /exists from 2025-11-25/,
    },
  },
});
