import { allTraffic, Blocked, duration, review } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export default review({
  id: "stdio/exits-on-eof",
  title: "The server exits when its input ends",
  fix: "When stdin reaches its end, end any open subscriptions/listen, stop timers, close connections and exit.",
  needs: { transports: ["stdio"] },
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/transports/stdio#shutdown" }],
  check({ record, fail }) {
    if (record.endings.length === 0) throw new Blocked("the server was no longer answering when its input was closed");
    for (const { by, patienceMs } of record.endings) {
      if (by === "end-of-input") continue;
      fail("", `The server was still running ${duration(patienceMs)} after its stdin was closed.`, {
        kind: "event",
        text: `stdin was closed, and it took ${by} to end the server`,
      });
    }
  },
});
