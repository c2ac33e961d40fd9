import { finish, NO_REPLY, onRequest, type Peer } from "../../reference/index.js";
import type { Request } from "../../reference/jsonrpc.js";
import { cases } from "../../support/cases.js";

const onUnknown = (react: (peer: Peer, request: Request) => unknown) =>
  onRequest("*", (request, peer, next) => (request.method.includes("nonexistent") ? react(peer, request) : next()));

export default cases({
  fails: {
    "a handler for a whole prefix": {
      plant: onRequest("*", ({ method }, _peer, next) => (/^tools\/.*nonexistent/.test(method) ? {} : next())),
      settings: { spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /the unknown method tools\/\S+ got a result/,
    },
    silence: { plant: onUnknown(() => NO_REPLY), says: /sent no reply/ },
    "an exit": { plant: onUnknown((peer) => peer.exit(1)), says: /exited with code 1/ },
    "a result": {
      plant: onUnknown((peer, request) => finish({}, request, peer)),
      says: /got a result instead of an error/,
    },
  },
});
