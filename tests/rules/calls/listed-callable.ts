import { extraTool } from "../../reference/calls.js";
import { onRequest, rpcError, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refuses = (names, code, words) =>
  onRequest("tools/call", async ({ params }, _peer, next) => {
    const result = await next();
    if (names.includes(params.name)) throw rpcError(code, words(params.name));
    return result;
  });

export default cases({
  legal: {
    "an argument that is not found": {
      plant: extraTool({ run: () => ({ ...textResult("Unknown tool: example"), isError: true }) }),
    },
  },
  fails: {
    "one tool without a handler": {
      plant: refuses(["count"], -32602, (name) => `Unknown tool: ${name}`),
      settings: { call: "count" },
      says: /"count" is listed, but/,
    },
    "no handler at all": {
      plant: onRequest("tools/call", () => Promise.reject(rpcError(-32601, "Method not found"))),
      settings: { call: "count" },
      says: /Method not found/,
    },
  },
});
