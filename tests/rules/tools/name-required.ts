import { finish, onRequest, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "a default tool": {
      plant: onRequest("tools/call", (request, peer, next) =>
        "name" in request.params ? next() : finish(textResult("Done"), request, peer),
      ),
      says: /without a name got a result/,
    },
  },
});
