import { Blocked, expectResult, Failure, NamedFailure, probe, quote, Skip, Unanswered } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { isTerminal } from "../shared/task-status.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, extension } from "./support/tasks.js";

export default probe({
  id: "tasks/cancel",
  title: "A running task can be cancelled",
  fix: "In 2025-11-25, set the status to cancelled, answer with the task, and answer tasks/result for it. Under the extension, answer with an empty result.",
  needs: { capability: "tools", call: true },
  uses: { cancelled: cancelledTask },
  clauses: [core("MUST", "task-cancellation"), extension("MUST", "task-cancellation")],
  check({ revision, cancelled: { subject, answer, after, outcome } }) {
    if (isUnrouted(answer)) throw new Blocked("tasks/cancel is not routed: see tasks/served");
    if (answer.error && (after.error || isTerminal(after.task?.status)))
      throw new Skip("the task ended before it could be cancelled");
    expectResult(`Cancelling the running task of ${subject}`, answer);
    const status = eraOf(revision) === "legacy" ? answer.task?.status : "cancelled";
    if (status && status !== "cancelled")
      throw new Failure(`tasks/cancel was accepted, but left the task of ${subject} ${quote(status)}.`, answer);
    if (outcome instanceof Unanswered)
      throw new NamedFailure("no outcome", `tasks/result for the cancelled task of ${subject} got no answer.`, outcome);
    if (!status) throw new Blocked("the cancelled task has no valid status: see tasks/result-shape");
  },
});
