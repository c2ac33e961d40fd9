import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const reportsOnLists = (tokenFor) =>
  onRequest("tools/list", ({ id, params }, peer, next) => {
    const progressToken = tokenFor(params?._meta?.progressToken, id);
    if (progressToken !== undefined) peer.notify("notifications/progress", { progressToken, progress: 1 });
    return next();
  });

export default cases({
  passes: { plant: reportsOnLists((given) => given) },
  fails: {
    "a token of its own": { plant: reportsOnLists(() => "job"), says: /token "job", which no request gave/ },
    "the request's id where no token came": {
      plant: reportsOnLists((given, id) => given ?? id),
      says: /no request gave/,
    },
  },
});
