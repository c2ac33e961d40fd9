import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const unknownToolSays = (message) => onRequest("tools/call", () => Promise.reject(rpcError(-32602, message)));

export default cases({
  legal: { "two sentences": { plant: unknownToolSays("No such tool.\nList the tools first.") } },
  fails: {
    "a stack trace": {
      plant: unknownToolSays(`Error${"\n    at handler (server.js:1:1)".repeat(8)}`),
      says: /9 lines/,
    },
  },
});
