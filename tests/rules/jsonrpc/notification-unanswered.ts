import { LEGACY } from "../../../schemas/revisions.js";
import { editOutput, onNotification } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const error = { code: -32601, message: "Method not found" };

export default cases({
  fails: {
    "a result for initialized": {
      plant: onNotification("notifications/initialized", (_notification, peer) =>
        peer.send({ jsonrpc: "2.0", id: null, result: {} }),
      ),
      says: /notifications\/initialized\.$/,
      under: LEGACY,
    },
    "an error without an id for an unknown one": {
      plant: onNotification(
        "*",
        ({ method }, peer) => method.includes("/mcp-") && peer.send({ jsonrpc: "2.0", error }),
      ),
      says: /notifications\/mcp-conformance-nonexistent-\w+\.$/,
    },
    "an error with the id 0 for a cancellation": {
      plant: onNotification("notifications/cancelled", (_notification, peer) =>
        peer.send({ jsonrpc: "2.0", id: 0, error }),
      ),
      says: /notifications\/cancelled\.$/,
    },
    "an error for the one in a batch": {
      plant: editOutput((line) => line.replace(/\]\n$/, `,${JSON.stringify({ jsonrpc: "2.0", id: null, error })}]\n`)),
      says: /notifications\/cancelled\.$/,
      under: ["2025-03-26"],
    },
  },
});
