import { onReady } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const pings = (...ids: unknown[]) =>
  onReady((peer) => {
    if (peer.era === "legacy") for (const id of ids) peer.send({ jsonrpc: "2.0", id, method: "ping" });
  });

export default cases({
  legal: { "a number and its digits as a string": { plant: pings(77, "77", "") } },
  fails: {
    null: { plant: pings(null), says: /null for its id/ },
    "a fraction": { plant: pings(1.5), says: /1.5 for its id/ },
    "one id twice": { plant: pings("a", "a"), says: /"a", which the server has used before/ },
    none: { plant: pings(undefined), says: /has no id/ },
  },
});
