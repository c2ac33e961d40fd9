import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const afterInitialize = (send) =>
  onRequest("initialize", (_request, peer, next) => {
    send(peer);
    return next();
  });

export default cases({
  legal: {
    "an early ping": { plant: afterInitialize((peer) => peer.era === "legacy" && peer.request("ping")) },
    "an early log": {
      plant: afterInitialize((peer) => peer.notify("notifications/message", { level: "info", data: "up" })),
    },
  },
  fails: {
    "roots/list from the initialize handler": {
      plant: afterInitialize((peer) => peer.clientCapabilities.roots && peer.request("roots/list")),
      says: /"roots\/list" before notifications\/initialized/,
    },
  },
});
