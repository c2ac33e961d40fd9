import { editResult, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const readsFail = (code, data) => editResult("resources/read", () => Promise.reject(rpcError(code, "No", data)));

export default cases({
  legal: {
    "a missing capability that is named": {
      plant: readsFail(-32021, { requiredCapabilities: { sampling: { tools: {} } } }),
    },
  },
  fails: {
    "a header mismatch on stdio": { plant: readsFail(-32020), says: /stdio has none/ },
    "no capability named": { plant: readsFail(-32021), says: /requiredCapabilities is no object/ },
    "an unsupported version that it speaks": { plant: readsFail(-32022), says: /speaks 2026-07-28/ },
    "an empty list of capabilities": { plant: readsFail(-32021, { requiredCapabilities: {} }), says: /names none/ },
  },
});
