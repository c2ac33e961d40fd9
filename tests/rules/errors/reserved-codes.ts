import { editResult, rpcError } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const readsFail = (code) =>
  editResult("resources/read", (_result, _request, peer) =>
    peer.era === "modern" ? Promise.reject(rpcError(code)) : undefined,
  );

export default cases({
  legal: { "a code of its own": { plant: readsFail(-31999) } },
  fails: {
    "over HTTP": { plant: readsFail(-32023), says: /has not assigned/, settings: MODERN_HTTP },
    "the old not-found code for a listed resource": {
      plant: readsFail(-32002),
      says: /retired code for a missing resource/,
      also: { "resources/listed-readable": ["2026-07-28"] },
    },
    "the old elicitation code": { plant: readsFail(-32042), says: /-32042, the retired code/ },
    "the first unassigned code": { plant: readsFail(-32023), says: /has not assigned/ },
    "the last unassigned code": { plant: readsFail(-32099), says: /has not assigned/ },
  },
});
