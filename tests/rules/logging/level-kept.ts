import { onlyTools } from "../../reference/calls.js";
import { META, textResult } from "../../reference/index.js";
import { cases, onlyUnder } from "../../support/cases.js";

const logsIfAnyLevel = onlyTools({
  run(_, { peer, request, params }) {
    if (peer.logLevel ?? params._meta?.[META.logLevel])
      peer.notify("notifications/message", { level: "info", data: "Working" }, request);
    return textResult("Done");
  },
});

export default cases({
  fails: {
    "the level of a session": { plant: logsIfAnyLevel, ...onlyUnder("2025-11-25"), says: /less severe/ },
    "the level of a request": { plant: logsIfAnyLevel, ...onlyUnder("2026-07-28"), says: /less severe/ },
  },
});
