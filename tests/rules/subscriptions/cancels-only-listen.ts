import { editResult } from "../../reference/index.js";
import { endsAtOnce } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const cancels = editResult(
  "prompts/list",
  (_result, request, peer) =>
    void (peer.era === "modern" && peer.notify("notifications/cancelled", { requestId: request.id }, request)),
);

export default cases({
  passes: { plant: endsAtOnce },
  fails: {
    "an ordinary request": { plant: cancels, says: /id of no subscriptions\/listen/ },
    "an ordinary request over HTTP": { plant: cancels, says: /id of no subscriptions\/listen/, settings: MODERN_HTTP },
  },
});
