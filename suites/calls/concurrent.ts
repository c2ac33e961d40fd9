import { HELD_UP_MS, monitor } from "../../harness/api.js";
import { callIn, NEEDS_FUZZ, toolIn } from "../shared/trials.js";

export default monitor({
  id: "calls/concurrent",
  title: "A slow tool call holds up no other request",
  fix: "Do slow work without blocking: await it, or hand it to a thread. Meanwhile a client's pings time out, and its cancellation is not read.",
  needs: { capability: "tools", call: true },
  uses: {},
  idle: NEEDS_FUZZ,
  clauses: [{ level: "COMPAT", at: "server/tools#calling-tools" }],
  watch: ({ pass, fail }) => ({
    trial(trial) {
      const { step, heldUpMs, harm, exhibits } = trial;
      if (!step.generated || harm) return;
      if (heldUpMs <= HELD_UP_MS) return pass();
      fail(
        toolIn(trial),
        `The server answered no other request for over ${HELD_UP_MS} ms while it worked on ${callIn(trial)}.`,
        ...exhibits,
      );
    },
  }),
});
