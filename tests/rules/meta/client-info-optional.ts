import { editResult, META, rpcError } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "clientInfo demanded": {
      plant: editResult("*", (_result, { params }, peer) => {
        if (peer.era === "modern" && !params._meta[META.clientInfo]) throw rpcError(-32602, "clientInfo is required");
      }),
      says: /without io.modelcontextprotocol\/clientInfo got error -32602/,
    },
  },
});
