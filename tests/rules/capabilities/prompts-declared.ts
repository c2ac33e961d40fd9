import { configure, editMessage, NO_REPLY, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  legal: {
    "an exit on the request that no client may send": {
      plant: [
        configure(({ capabilities }) => void delete capabilities.prompts),
        onRequest("prompts/list", (_request, peer) => {
          peer.exit(1);
          return NO_REPLY;
        }),
      ],
    },
  },
  fails: {
    "served but not declared": {
      plant: editMessage(({ result }) => void delete result?.capabilities?.prompts),
      says: /prompts\/list lists prompts/,
    },
  },
});
