import { allTraffic, Failure, review, Skip } from "../../harness/api.js";
import { LEGACY } from "../../schemas/revisions.js";

export default review({
  id: "lifecycle/shutdown",
  title: "The server stops when its input ends, or on SIGTERM",
  fix: "Exit when stdin closes, and let a SIGTERM handler end the process. Hosts that never send SIGKILL leave it running.",
  needs: { transports: ["stdio"] },
  uses: { allTraffic },
  clauses: [{ ...LEGACY, level: "COMPAT", at: "basic/lifecycle#shutdown" }],
  check({ record: { endings } }) {
    if (endings.length === 0) throw new Skip("no process was still in working order at the end");
    if (endings.every(({ by }) => by !== "SIGKILL")) return;
    throw new Failure("The server outlived both the end of its input and SIGTERM, and had to be killed.", {
      kind: "event",
      text: "stdin was closed, then SIGTERM was sent, then SIGKILL",
    });
  },
});
