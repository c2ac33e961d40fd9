import { onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";
import { refuse, unrouted } from "../../support/features.js";

export default cases({
  fails: {
    "no handler": { plant: unrouted("logging/setLevel"), says: /got error -32601/ },
    "a standard level refused": {
      plant: onRequest("logging/setLevel", ({ params }, _peer, next) =>
        params?.level === "notice" ? refuse(-32602)() : next(),
      ),
      says: /to "notice" got error -32602/,
    },
  },
});
