import { META, onRequest } from "../../reference/index.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";
import { sendLog } from "../../support/features.js";

const asks = ({ params }) => params?._meta?.[META.logLevel] === "debug";
const logging = (when) =>
  onRequest("*", (request, peer, next) => {
    if (when(request, peer)) sendLog(peer);
    return next();
  });

export default cases({
  legal: {
    "a log for the request that asks": { plant: logging(asks) },
    "a log that trails its response": {
      plant: logging((request, peer) => {
        const owed = peer.state.owed;
        peer.state.owed = asks(request);
        return owed;
      }),
    },
  },
  fails: {
    "a log for a plain request": {
      plant: logging(({ method }) => method === "tools/list"),
      says: /no open request carried a log level/,
    },
    "a level that sticks": {
      plant: logging((request, peer) => (peer.state.verbose ||= asks(request))),
      says: /no open request carried a log level/,
    },
    "on the stream of the next request": {
      plant: (server) => {
        let owed = false;
        onRequest("*", (request, peer, next) => {
          if (owed && !asks(request) && request.method !== "subscriptions/listen")
            peer.notify("notifications/message", { level: "error", data: "late" }, request);
          owed = asks(request);
          return next();
        })(server);
      },
      settings: MODERN_HTTP,
      says: /on the stream of .* no log level/,
    },
  },
});
