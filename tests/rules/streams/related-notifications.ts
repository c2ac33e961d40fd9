import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: {
    plant: onRequest("prompts/list", (request, peer, next) => {
      const progressToken = request.params?._meta?.progressToken;
      if (progressToken !== undefined) peer.notify("notifications/progress", { progressToken, progress: 1 }, request);
      return next();
    }),
    settings: { callReadOnly: true },
  },
  fails: {
    "a list change on another request's stream": {
      plant: onRequest("prompts/get", async (request, peer, next) => {
        const result = await next();
        if (peer.era === "modern") peer.notify("notifications/tools/list_changed", undefined, request);
        return result;
      }),
      says: /carried notifications\/tools\/list_changed/,
    },
  },
});
