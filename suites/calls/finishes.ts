import { monitor } from "../../harness/api.js";
import { callIn, toolIn } from "../shared/trials.js";

export default monitor({
  id: "calls/finishes",
  title: "A tool call is answered",
  fix: "Look for a branch that never returns, and put a time limit on what the tool waits for. If it is only slow, report progress, and raise --timeout.",
  needs: { capability: "tools", call: true },
  uses: {},
  idle: "no call was made",
  // No text says how long a tool may take, so nobody can know that a reply will never come. Clients give up, though.
  clauses: [{ level: "COMPAT", at: "server/tools#calling-tools" }],
  watch: ({ pass, fail }) => ({
    trial(trial) {
      const { hangs, exception, loss, exhibits } = trial;
      if (!loss) pass();
      else if (hangs && !exception)
        fail(
          toolIn(trial),
          `The server sent no reply to ${callIn(trial)}, though it answered other requests.`,
          ...exhibits,
        );
    },
  }),
});
