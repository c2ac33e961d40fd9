import { Blocked, describeReply, Failure, isUnrouted, probe, Skip } from "../../harness/api.js";
import { strayAnswer } from "./support/more-tasks.js";
import { extension } from "./support/tasks.js";

export default probe({
  id: "tasks/input-ignored",
  title: "An answer that a task is not waiting for is ignored",
  fix: "Acknowledge tasks/update, and pass over each key that is not outstanding. A client may repeat an answer.",
  needs: { capability: "tools", call: true },
  uses: { stray: strayAnswer },
  clauses: [extension("SHOULD", "task-update-requests")],
  check({ stray: { subject, reply, wasRunning } }) {
    if (isUnrouted(reply)) throw new Blocked("tasks/update is not routed: see tasks/served");
    if (!reply.error) return;
    if (!wasRunning) throw new Skip("the task ended before it could be updated");
    throw new Failure(
      `An answer under a key that the task of ${subject} never gave got ${describeReply(reply)}.`,
      reply,
    );
  },
});
