import { LEGACY } from "../../../schemas/revisions.js";
import { NO_REPLY, onNotification, onRequest } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

export default cases({
  fails: {
    "silence on a call without params": {
      plant: onRequest("tools/call", ({ params }, _peer, next) => (params ? next() : NO_REPLY)),
      settings: { spec: ["2025-11-25"] },
      under: ["2025-11-25"],
      says: /on a tools\/call without params/,
    },
    "silence on one method": {
      plant: onRequest("prompts/get", () => NO_REPLY),
      says: /no reply within 1.5 s on prompts\/get/,
    },
    "a crash on one method": {
      plant: onRequest("resources/read", (_request, peer) => peer.exit(3)),
      says: /exited with code 3 on resources\/read\.$/,
    },
    "a crash on a notification, in a batch or not": {
      also: { "cancellation/invalid-ignored": {}, "cancellation/late-survived": {} },
      plant: onNotification(
        "notifications/cancelled",
        ({ params }, peer) => peer.listeners.has(params.requestId) || peer.exit(3),
      ),
      says: /exited with code 3 after notifications\/cancelled/,
    },
    "a hang on one method": {
      plant: onRequest("prompts/list", (_request, peer) => {
        peer.hang();
        return NO_REPLY;
      }),
      says: /no reply .* on prompts\/list\.$/,
    },
    "a crash when the roots change": {
      plant: onNotification("notifications/roots/list_changed", (_notification, peer) => peer.exit(3)),
      under: LEGACY,
      says: /after notifications\/roots\/list_changed/,
    },
  },
});
