import { parseJson } from "../../../harness/basics/json.js";
import { onInput, type Peer } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const onBadJson = (react: (peer: Peer) => void) =>
  onInput((line, peer, next) => (parseJson(line) === undefined ? react(peer) : next()));

export default cases({
  legal: {
    silence: { plant: onBadJson(() => {}) },
    "another code": { plant: onBadJson((peer) => peer.refuse(-32603, "Oops")) },
  },
  fails: {
    "an exit": { plant: onBadJson((peer) => peer.exit(1)), says: /not JSON, the server exited with code 1/ },
    "a hang": { plant: onBadJson((peer) => peer.hang()), says: /stopped answering/ },
    "a crash on null": {
      plant: onInput((line, peer, next) => (line === "null" ? peer.exit(1) : next())),
      says: /no object/,
    },
    "a blank line taken for the end": {
      plant: onInput((line, peer, next) => (line ? next() : peer.exit(0))),
      says: /blank line/,
    },
  },
});
