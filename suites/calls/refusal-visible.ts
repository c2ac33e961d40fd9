import { describeReply, ERROR, monitor, narrowed } from "../../harness/api.js";
import { callIn, NEEDS_FUZZ } from "../shared/trials.js";

export default monitor({
  id: "calls/refusal-visible",
  title: "Arguments that break the inputSchema get a tool error, which the model sees",
  fix: "Answer with a result that has isError and says what is wrong. Keep JSON-RPC errors for an unknown tool and a malformed request.",
  needs: { capability: "tools", call: true },
  uses: {},
  idle: NEEDS_FUZZ,
  // The page names the channel without a key word. Clients need not show a model a protocol error.
  clauses: [{ since: "2025-11-25", level: "COMPAT", at: "server/tools#error-handling" }],
  watch({ pass, fail }) {
    const served = new Set<string>();
    return {
      trial(trial) {
        const { step, answered, exception, exhibits } = trial;
        if (!step.generated || step.instead !== undefined || !answered || exception) return;
        const { last } = answered;
        if (!step.fault) return void (last.error ?? served.add(step.name));
        if (last.result?.isError) pass();
        // A tool that gives a protocol error whatever it is sent has not refused these arguments.
        if (last.error && (served.has(step.name) || last.error.code === ERROR.invalidParams))
          fail(narrowed("", undefined), `The server gave ${describeReply(last)} to ${callIn(trial)}.`, ...exhibits);
      },
    };
  },
});
