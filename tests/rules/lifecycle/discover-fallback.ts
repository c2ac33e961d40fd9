import { NO_REPLY, onRequest, rpcError, speaks } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const legacyOnly = speaks("2025-11-25");

export default cases({
  passes: { plant: legacyOnly },
  legal: { "silence on server/discover": { plant: [legacyOnly, onRequest("server/discover", () => NO_REPLY)] } },
  fails: {
    "an exit": {
      plant: [legacyOnly, onRequest("server/discover", (_request, peer) => peer.exit(1))],
      under: ["2025-11-25"],
      says: /server\/discover got no answer \(the server exited with code 1\)/,
    },
    "initialize refused afterwards": {
      plant: [
        legacyOnly,
        onRequest("*", ({ method }, { state }, next) => {
          if (method === "server/discover") state.spoiled = true;
          if (method === "initialize" && state.spoiled) throw rpcError(-32600, "Already started");
          return next();
        }),
      ],
      under: ["2025-11-25"],
      says: /After server\/discover, initialize got error -32600/,
    },
  },
});
