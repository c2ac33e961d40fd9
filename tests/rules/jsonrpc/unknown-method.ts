import { NO_REPLY, onRequest, type Peer } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onUnknown = (react: (peer: Peer) => unknown) =>
  onRequest("*", ({ method }, peer, next) => (method.includes("nonexistent") ? react(peer) : next()));

export default cases({
  fails: {
    silence: { plant: onUnknown(() => NO_REPLY), says: /sent no reply/ },
    "an exit": { plant: onUnknown((peer) => peer.exit(1)), says: /exited with code 1/ },
    "a result": { plant: onUnknown(() => ({ resultType: "complete" })), says: /got a result instead of an error/ },
  },
});
