import { editMessage, NO_REPLY, servesHttp } from "../../reference/index.js";
import { endsAtOnce, LISTEN } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

export default cases({
  legal: {
    "JSON for everything else": { plant: servesHttp({ replies: "json" }), settings: MODERN_HTTP },
  },
  fails: {
    "plain JSON": {
      plant: [
        servesHttp({ replies: "json" }),
        endsAtOnce,
        editMessage(({ method }, _peer, request) => (method && request?.method === LISTEN ? NO_REPLY : undefined)),
      ],
      says: /application\/json\) instead of an event stream/,
      settings: MODERN_HTTP,
    },
  },
});
