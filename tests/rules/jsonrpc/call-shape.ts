import { LEGACY } from "../../../schemas/revisions.js";
import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const sends = (call: object) => onReady((peer) => peer.era === "legacy" && peer.send({ jsonrpc: "2.0", ...call }));
const method = "notifications/tools/list_changed";

export default cases({
  legal: { "an unknown field": { plant: sends({ method, params: { why: "reload" } }) } },
  fails: {
    "a method that is a number": { plant: sends({ method: 7 }), says: /method is 7/, under: LEGACY },
    "null params": { plant: sends({ method, params: null }), says: /params is null/, under: LEGACY },
    "params in an array": { plant: sends({ method, params: [] }), says: /params is \[\]/, under: LEGACY },
    "a request that lacks a field": {
      plant: onReady(
        (peer) =>
          peer.era === "legacy" &&
          peer.clientCapabilities.sampling &&
          peer.request("sampling/createMessage", { messages: [] }),
      ),
      says: /sampling\/createMessage request.*maxTokens/,
      under: LEGACY,
    },
  },
});
