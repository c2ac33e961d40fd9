import { LEGACY } from "../../../schemas/revisions.js";
import { onRequest, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const refuse = (code, message) => onRequest("tools/list", () => Promise.reject(rpcError(code, message)));

export default cases({
  legal: {
    "a list that fails for want of a database": {
      unjudged: 'tools/list got error -32603 ("Database not found")',
      incomplete: true,
      plant: refuse(-32603, "Database not found"),
    },
  },
  fails: {
    "no handler": { plant: refuse(-32601, "No"), says: /declares tools, but tools\/list got error -32601/ },
    "no handler, under a catch-all code": { plant: refuse(-32603, "Unknown method: tools/list"), says: /-32603/ },
    "a handler that needs params": {
      plant: onRequest("tools/list", ({ params }, _, next) => (params ? next() : Promise.reject(rpcError(-32602)))),
      under: LEGACY,
      says: /Without params/,
    },
  },
});
