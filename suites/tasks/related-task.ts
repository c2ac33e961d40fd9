import { probe, Skip } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { core, relatedTaskOf, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/related-task",
  title: "A task's result and its requests name the task",
  fix: "Put the task's id in _meta under io.modelcontextprotocol/related-task, as an object with taskId.",

  needs: { capability: TASK_CALLS, call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "related-task-metadata")],
  check({ tasks, fail }) {
    const runs = tasks.runs.filter(({ outcome }) => outcome?.result);
    if (runs.length === 0) throw new Skip("no task gave a result");
    for (const { subject, taskId, outcome, asked } of runs) {
      if (outcome && relatedTaskOf(outcome.result) !== taskId)
        fail(subject, `The tasks/result for ${subject} does not name its task in related-task metadata.`, outcome);
      // Pings and roots may be asked for at any time, for no task.
      for (const request of asked.filter(
        ({ method }) => method === "elicitation/create" || method === "sampling/createMessage",
      ))
        // It may belong to an earlier task that is still at work.
        if (!tasks.runs.some((run) => run.taskId === relatedTaskOf(request.params)))
          fail(
            `${subject} ${request.method}`,
            `The ${request.method} in the task of ${subject} has no related-task metadata that names it.`,
            request,
          );
    }
  },
});
