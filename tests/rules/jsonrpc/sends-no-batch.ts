import { editOutput, onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const inArrays = editOutput((line) => (line.startsWith("[") ? line : `[${line.trimEnd()}]\n`));

export default cases({
  legal: {
    "a batch of notifications under 2025-03-26": {
      plant: onReady(
        (peer) =>
          peer.revision === "2025-03-26" && peer.send([{ jsonrpc: "2.0", method: "notifications/tools/list_changed" }]),
      ),
    },
  },
  fails: { "every message in an array": { plant: inArrays, says: /an array of messages/ } },
});
