import { editResult, onInput } from "../../reference/index.js";
import { endsAtOnce } from "../../reference/listen-plants.js";
import { cases, MODERN_HTTP, onlyUnder } from "../../support/cases.js";

const cancels = editResult(
  "prompts/list",
  (_result, request, peer) =>
    void (peer.era === "modern" && peer.notify("notifications/cancelled", { requestId: request.id }, request)),
);

const echoes = (server) => {
  let lastCall;
  onInput((line, peer, next) => {
    if (line.includes('"tools/call"')) lastCall = /"id":(\d+)/.exec(line)?.[1];
    if (line.includes(`"requestId":${lastCall},`))
      peer.notify("notifications/cancelled", { requestId: Number(lastCall) });
    return next();
  })(server);
};

export default cases({
  passes: { plant: endsAtOnce },
  fails: {
    "the echo of a quick call's cancellation": {
      plant: echoes,
      ...onlyUnder("2026-07-28", { callReadOnly: true }),
      says: /id of no subscriptions\/listen/,
    },
    "an ordinary request": { plant: cancels, says: /id of no subscriptions\/listen/ },
    "an ordinary request over HTTP": { plant: cancels, says: /id of no subscriptions\/listen/, settings: MODERN_HTTP },
  },
});
