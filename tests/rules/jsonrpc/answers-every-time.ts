import { NO_REPLY, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const ONE = { spec: ["2025-11-25"] };

/** Strikes at the first such request of the run. */
function once(method, strike) {
  let struck = false;
  return onRequest(method, (_request, peer, next) => (struck ? next() : ((struck = true), strike(peer))));
}

export default cases({
  legal: {
    "a worker that exits in good order": { plant: once("prompts/get", (peer) => peer.exit(0)), settings: ONE },
  },
  fails: {
    "one crash": {
      get plant() {
        return once("prompts/get", (peer) => peer.exit(3));
      },
      settings: ONE,
      under: ONE.spec,
      says: /exited with code 3 .* intermittent/,
    },
    "one reply that never comes": {
      get plant() {
        return once("logging/setLevel", () => NO_REPLY);
      },
      settings: ONE,
      under: ONE.spec,
      says: /no reply within 1.5 s on logging\/setLevel\. The fault is intermittent/,
    },
  },
});
