import { onEndOfInput, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "an exit with an error status": { plant: onEndOfInput((peer) => peer.exit(1)) },
    "a legacy server that waits for a signal": {
      unjudged: "out of its revisions",
      plant: [speaks("2025-11-25"), onEndOfInput(() => {})],
    },
  },
  fails: {
    "it waits for an open subscription": {
      plant: onEndOfInput((peer, next) => peer.listeners.size === 0 && next()),

      says: /still running/,
    },
    "it stays": { plant: onEndOfInput(() => {}), says: /still running .* after its stdin was closed/ },
  },
});
