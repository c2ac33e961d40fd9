import { onRequest, rpcError, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { onUnknownTool } from "../../support/lists.js";

export default cases({
  legal: {
    isError: { plant: onUnknownTool({ ...textResult("No such tool"), isError: true }) },
    "another code": { plant: onRequest("tools/call", () => Promise.reject(rpcError(-32601))) },
  },
  fails: {
    "an error told only in text": { plant: onUnknownTool(textResult("Unknown tool")), says: /without isError/ },
    "isError false": { plant: onUnknownTool({ content: [], isError: false }), says: /without isError/ },
  },
});
