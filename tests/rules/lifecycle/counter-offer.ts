import { editResult, rpcError, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refusesOthers = editResult("initialize", (result, { params }) => {
  if (result.protocolVersion !== params.protocolVersion) throw rpcError(-32602, "Unsupported protocol version");
});

export default cases({
  legal: { "a modern-only server": { unjudged: "out of its revisions", plant: speaks("2026-07-28") } },
  fails: {
    "an error for an impossible version": { plant: refusesOthers, says: /error -32602.*instead of a counter-offer/ },
    "an error for all but one revision": {
      plant: [speaks("2025-06-18"), refusesOthers],
      under: ["2025-06-18"],
      says: /and 4 more/,
    },
  },
});
