import { onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onExtensions = (react) =>
  onRequest("*", (_request, peer, next) => (peer.clientCapabilities.extensions ? react(peer) : next()));

export default cases({
  fails: {
    "a strict parser": {
      plant: onExtensions(() => Promise.reject(rpcError(-32602, "Unknown field extensions"))),
      says: /real host's capabilities got error -32602/,
    },
    "a crash": {
      plant: [speaks("2025-06-18"), onExtensions((peer) => peer.exit(1))],
      under: ["2025-06-18"],
      says: /exited with code 1/,
    },
  },
});
