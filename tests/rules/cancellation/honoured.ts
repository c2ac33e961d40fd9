import { extraTool } from "../../reference/calls.js";
import { onNotification, textResult } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const settings = { callReadOnly: false, call: "extra", timeoutMs: 20_000, spec: ["2026-07-28"] };
const BOTH = ["2025-11-25", "2026-07-28"];
const legacy = { ...settings, spec: ["2025-11-25"] };

/** With `detached`, its progress does not stop when the request is cancelled. */
const slow = (detached = false) =>
  extraTool({
    async run(_, { request, params, peer }) {
      const progressToken = params._meta?.progressToken;
      peer.state.running = request.id;
      for (let progress = 0; progress < 8; progress++) {
        if (progressToken)
          peer.notify("notifications/progress", { progressToken, progress }, detached ? undefined : request);
        await new Promise((resolve) => setTimeout(resolve, 120));
      }
      return textResult("Done");
    },
  });
const ignores = onNotification("notifications/cancelled", (_notification, peer) => (peer.cancel = () => {}));
const confirms = onNotification("notifications/cancelled", ({ params }, peer) => {
  if (params.requestId === undefined || params.requestId !== peer.state.running) return;
  peer.send({ jsonrpc: "2.0", id: params.requestId, error: { code: 0, message: "Request cancelled" } });
});

export default cases({
  passes: { plant: slow(), settings },
  legal: {
    "over HTTP": { plant: slow(), settings: { ...legacy, transport: "streamable-http" } },
    "a tool that cannot be cancelled": {
      unjudged: "the call ran on, as one that cannot be cancelled may",
      plant: [slow(), ignores],
      settings: legacy,
    },
  },
  fails: {
    "it runs to the end": { plant: [slow(), ignores], settings, says: /responded to it/, under: ["2026-07-28"] },
    "it answers with an error": {
      plant: [slow(), confirms],
      settings: { ...settings, spec: BOTH },
      says: /responded to it/,
      under: BOTH,
    },
    "the work goes on": { plant: slow(true), settings, says: /went on reporting/, under: ["2026-07-28"] },
  },
});
