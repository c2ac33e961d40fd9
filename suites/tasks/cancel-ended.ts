import { ERROR, expectError } from "../../harness/expect.js";
import { Blocked, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { isUnrouted } from "../shared/served.js";
import { taskRuns } from "../shared/task-runs.js";
import { askAbout, core, isTerminal } from "../shared/tasks.js";

export default probe({
  id: "tasks/cancel-ended",
  title: "Cancelling a task that has ended gets error -32602",
  fix: "Refuse tasks/cancel with error -32602 once the task is completed, failed or cancelled.",

  needs: { capability: "tasks.cancel", call: true },
  clauses: [core("MUST", "task-cancellation")],
  async check({ client, settings }) {
    const ended = (await taskRuns(client, settings.timeoutMs)).runs.find(({ last }) => isTerminal(last.result?.status));
    if (!ended) throw new Skip("no task ended within --timeout");
    const reply = await askAbout(client, "tasks/cancel", ended.taskId);
    if (isUnrouted(reply)) throw new Blocked("tasks/cancel is not routed: see tasks/served");
    expectError("Cancelling a task that has ended", reply, ERROR.invalidParams);
  },
});
