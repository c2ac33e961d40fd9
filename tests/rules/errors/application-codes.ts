import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const unknownToolGets = (code) => onRequest("tools/call", () => Promise.reject(rpcError(code)));

export default cases({
  legal: { "a code of its own": { plant: unknownToolGets(404) } },
  fails: { "-32604": { plant: unknownToolGets(-32604), says: /-32604, which JSON-RPC reserves/ } },
});
