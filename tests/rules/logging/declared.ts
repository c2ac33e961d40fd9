import { MODERN } from "../../../schemas/revisions.js";
import { META, onReady, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { sendLog, without } from "../../support/features.js";

export default cases({
  passes: { plant: onReady((peer) => peer.era === "legacy" && sendLog(peer)) },
  legal: { "no logging at all": { unjudged: "the server sent no log message", plant: without("logging") } },
  fails: {
    "a log at the start": { plant: [without("logging"), onReady(sendLog)], says: /does not declare logging/ },
    "a log for a request that asks": {
      plant: [
        without("logging"),
        onRequest("*", ({ params }, peer, next) => {
          if (params?._meta?.[META.logLevel]) sendLog(peer);
          return next();
        }),
      ],
      under: MODERN,
      says: /does not declare logging/,
    },
  },
});
