import { cut, monitor, narrowed } from "../../harness/api.js";
import { failedAsks, otherChoices } from "../calls/support/variations.js";
import { callIn, toolIn } from "../shared/trials.js";
import { cancelledForms } from "../traffic/other-clients.js";

export default monitor({
  id: "defects/crash",
  title: "No tool call ends the server, or stops it from answering",
  fix: "Catch what the handler throws, also in the work that it leaves running, and answer with isError. Bound its loops, and give numbers a maximum in inputSchema.",
  needs: { capability: "tools", call: true },
  uses: { cancelledForms, failedAsks, otherChoices },
  idle: "no call was made",
  clauses: [{ level: "DEFECT", at: "server/tools#error-handling" }],
  watch: ({ pass, fail }) => ({
    trial(trial) {
      const { harm, exception, exhibits, answered, step } = trial;
      if (!harm) return pass();
      const fault = harm.kind === "silence" ? "stops answering" : step.fault && "invalid arguments";
      const when = `${answered ? "after" : "on"} ${callIn(trial)}`;
      const cause = exception ? ` ${cut(exception.said, 200)}` : "";
      fail(narrowed(toolIn(trial), fault), `The server ${harm.what} ${when}.${cause}`, ...exhibits);
    },
  }),
});
