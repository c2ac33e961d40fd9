import { Blocked, expectResult, Failure, probe, quote, Skip } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { cancelledTask, taskRuns } from "./support/task-runs.js";
import { askAbout, core, EXTENSION_CLAUSE, isTerminal, taskMethods } from "./support/tasks.js";

export default probe({
  id: "tasks/cancel",
  title: "A running task can be cancelled",
  fix: "In 2025-11-25, set the status to cancelled and answer with the task. Under the extension, answer with an empty result.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "task-cancellation"), EXTENSION_CLAUSE],
  async check({ client, revision, tasks }) {
    if (!taskMethods(client).includes("tasks/cancel")) throw new Skip("the server does not declare tasks.cancel");
    const { subject, taskId, answer } = await cancelledTask(client, tasks.calls);
    if (isUnrouted(answer)) throw new Blocked("tasks/cancel is not routed: see tasks/served");
    const after = await askAbout(client, "tasks/get", taskId);
    if (answer.error && (after.error || isTerminal(after.result?.status)))
      throw new Skip("the task ended before it could be cancelled");
    const { status } = expectResult(`Cancelling the running task of ${subject}`, answer);
    if (eraOf(revision) === "legacy" && typeof status === "string" && status !== "cancelled")
      throw new Failure(`tasks/cancel was accepted, but left the task of ${subject} ${quote(status)}.`, answer);
  },
});
