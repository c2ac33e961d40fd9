import { allTraffic, monitor, paramsIn, quote, Recent } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { callsAtOnce } from "../calls/support/variations.js";
import { PROGRESS, tokenOf } from "../shared/progress.js";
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
  watch({ protocol, pass, fail }) {
    const given = new Recent<unknown, true>();
    return {
      clientMessage(message) {
        if (message.kind === "request") given.set(tokenOf(message), true);
      },
      message(message) {
        const token = paramsIn(protocol, PROGRESS, message)?.progressToken;
        if (token === undefined) return;
        if (given.has(token)) pass();
        else if (!given.hasForgotten)
          fail("", `The server sent progress for the token ${quote(token)}, which no request gave.`, message);
      },
    };
  },
});
