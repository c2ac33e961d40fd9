import { finish, onRequest } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  fails: {
    "ping is still served": {
      plant: onRequest("ping", (request, peer) => finish({}, request, peer)),
      settings: MODERN_HTTP,
      says: /^ping, which 2026-07-28 does not have, got HTTP 200 with a result/,
    },
  },
});
