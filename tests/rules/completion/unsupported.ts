import { configure, onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const undeclared = configure(({ capabilities }) => delete capabilities.completions);

export default cases({
  passes: { plant: undeclared },
  fails: {
    "an internal error": {
      plant: [undeclared, onRequest("completion/complete", () => Promise.reject(rpcError(-32603)))],
      says: /-32603.*instead of error -32601/,
    },
  },
});
