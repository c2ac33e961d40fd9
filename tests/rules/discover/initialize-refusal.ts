import { refusesWhen } from "../../reference/header-plants.js";
import { onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const refuses = (...error) => [speaks("2026-07-28"), onRequest("initialize", () => Promise.reject(rpcError(...error)))];

export default cases({
  passes: { plant: speaks("2026-07-28") },
  legal: {
    "versions in the data only": { plant: refuses(-32022, "Unsupported version", { supported: ["2026-07-28"] }) },
  },
  fails: {
    "over HTTP": {
      plant: [speaks("2026-07-28"), refusesWhen(({ json }) => json?.method === "initialize")],
      says: /does not name 2026-07-28/,
      settings: MODERN_HTTP,
    },
    "a bare error": { plant: refuses(-32601, "Method not found"), says: /does not name 2026-07-28/ },
  },
});
