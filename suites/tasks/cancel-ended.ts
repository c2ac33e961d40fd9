import { Blocked, ERROR, expectError, probe, Skip } from "../../harness/api.js";
import { isUnrouted } from "../shared/served.js";
import { isTerminal } from "../shared/task-status.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core } from "./support/tasks.js";

export default probe({
  id: "tasks/cancel-ended",
  title: "Cancelling a task that has ended gets error -32602",
  fix: "Refuse tasks/cancel with error -32602 once the task is completed, failed or cancelled.",

  needs: { capability: "tasks.cancel", call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "task-cancellation")],
  async check({ client, tasks }) {
    const ended = tasks.runs.find(({ last }) => isTerminal(last.task?.status));
    if (!ended) throw new Skip("no task ended within --timeout");
    if (!isTerminal((await askAbout(client, "tasks/get", ended.taskId)).task?.status))
      throw new Skip("the task is gone");
    const reply = await askAbout(client, "tasks/cancel", ended.taskId);
    if (isUnrouted(reply)) throw new Blocked("tasks/cancel is not routed: see tasks/served");
    expectError("Cancelling a task that has ended", reply, ERROR.invalidParams);
  },
});
