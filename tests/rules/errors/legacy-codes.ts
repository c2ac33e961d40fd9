import { editResult, rpcError } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const readsFail = (code) => editResult("resources/read", () => Promise.reject(rpcError(code)));

export default cases({
  fails: {
    "over HTTP": {
      plant: editResult("resources/read", () => Promise.reject(rpcError(-32000))),
      says: /-32000, from the legacy range/,
      settings: MODERN_HTTP,
    },
    "the generic server error": { plant: readsFail(-32000), says: /-32000, from the legacy range/ },
    "the end of the range": { plant: readsFail(-32019), says: /-32019, from the legacy range/ },
  },
});
