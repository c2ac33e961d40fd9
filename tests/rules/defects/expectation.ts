import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const expecting = (expect: Record<string, unknown>) => ({
  callReadOnly: false,
  call: { tool: "add", arguments: { a: 1, b: 2 }, expect },
});

export default cases({
  passes: { settings: expecting({ structuredContent: { sum: 3 } }) },
  legal: {
    "a part of a block, and isError left out": { settings: expecting({ isError: false, content: [{ type: "text" }] }) },
  },
  fails: {
    "another value": {
      settings: expecting({ structuredContent: { sum: 4 } }),
      under: { since: "2025-06-18" },
      says: /structuredContent.sum: expected 4, got 3/,
    },
    "a list of another length": { settings: expecting({ content: [] }), says: /content: expected \[\], got \[{/ },
    "an error": {
      plant: onRequest("tools/call", ({ params }, _peer, next) =>
        params?.name === "add" ? Promise.reject(rpcError(-32603, "Out of order")) : next(),
      ),
      settings: expecting({ isError: false }),
      says: /expected a result, got error -32603/,
    },
  },
});
