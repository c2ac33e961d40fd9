import { allTraffic, dig, monitor, quote, Recent } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { callsAtOnce } from "../calls/support/variations.js";
import { taskRuns } from "../tasks/support/task-runs.js";
import { notifyingCalls } from "../traffic/other-clients.js";

export default monitor({
  id: "progress/known-token",
  title: "Progress carries a token that the client gave",
  fix: "Send progress only for a request that has _meta.progressToken, and copy that token without changing its type.",
  idle: "the server sent no progress",
  uses: { allTraffic, taskRuns, notifyingCalls, callsAtOnce },
  clauses: [
    { ...LEGACY, level: "MUST", at: "basic/utilities/progress#behavior-requirements" },
    { ...MODERN, level: "MUST", at: "basic/patterns/progress#behavior-requirements" },
  ],
  watch({ pass, fail }) {
    const given = new Recent<unknown, true>();
    return {
      clientMessage(message) {
        if (message.kind === "request") given.set(dig(message.params, "_meta", "progressToken"), true);
      },
      message(message) {
        if (message.kind !== "notification" || message.method !== "notifications/progress") return;
        const token = message.params.progressToken;
        // A token of no legal type is a fault of the message's shape.
        if (typeof token !== "string" && typeof token !== "number") return;
        if (given.has(token)) pass();
        else if (!given.hasForgotten)
          fail("", `The server sent progress for the token ${quote(token)}, which no request gave.`, message);
      },
    };
  },
});
