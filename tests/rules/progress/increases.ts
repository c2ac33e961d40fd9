import { setTimeout } from "node:timers/promises";
import { textResult } from "../../reference/index.js";
import { reportsProgress, onlyTools } from "../../reference/calls.js";
import { cases, onlyUnder } from "../../support/cases.js";

const settings = { call: "extra" };

export default cases({
  passes: { plant: reportsProgress(0, 0.5, 7), settings },
  fails: {
    "one token for all running calls": {
      plant: onlyTools({
        async run(_, { peer, request, params }) {
          peer.state.token = params._meta?.progressToken;
          await setTimeout(5);
          const progressToken = peer.state.token;
          if (progressToken) peer.notify("notifications/progress", { progressToken, progress: 1 }, request);
          await setTimeout(5);
          return textResult("Done");
        },
      }),
      ...onlyUnder("2026-07-28", { callReadOnly: true }),
      says: /stayed at 1/,
    },
    "a repeated value": { plant: reportsProgress(1, 1), settings, says: /"extra" stayed at 1/ },
    "a second phase from zero": { plant: reportsProgress(1, 2, 0), settings, says: /fell from 2 to 0/ },
    "over HTTP": {
      plant: reportsProgress(2, 1),
      settings: { ...settings, transport: "streamable-http" },
      says: /fell/,
    },
  },
});
