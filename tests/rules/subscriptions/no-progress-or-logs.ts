import { META, onRequest } from "../../reference/index.js";
import { afterAcknowledging, tagged } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

/** Over HTTP each request has a peer of its own, so the open listen is kept here. */
const logsToListen = (method) => (server) => {
  let tell;
  afterAcknowledging((request, peer) => {
    tell = () => peer.listeners.has(request.id) && (peer.notify("notifications/message", LOG, request), true);
  })(server);
  onRequest(method, (request, peer, next) => {
    if (request.params?._meta?.[META.logLevel] === "debug" && !tell?.())
      peer.notify("notifications/message", LOG, request);
    return next();
  })(server);
};
const LOG = { level: "error", data: "working" };

export default cases({
  fails: {
    progress: {
      plant: afterAcknowledging((request, peer) =>
        peer.notify(
          "notifications/progress",
          tagged(request.id, { progressToken: request.params._meta.progressToken, progress: 1 }),
          request,
        ),
      ),
      says: /notifications\/progress on a subscription/,
    },
    "the log of a get": { plant: logsToListen("prompts/get"), says: /message on a sub/, settings: MODERN_HTTP },
    "the log of a call": {
      plant: logsToListen("tools/call"),
      says: /message on a sub/,
      settings: { ...MODERN_HTTP, callReadOnly: true },
    },
    "a log on the stream": {
      plant: afterAcknowledging((request, peer) =>
        peer.notify("notifications/message", { level: "info", data: "listening" }, request),
      ),
      says: /notifications\/message on a subscription/,
      settings: MODERN_HTTP,
    },
  },
});
