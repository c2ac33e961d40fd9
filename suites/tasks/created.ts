import { narrowed, probe, quote, Skip, subjectOf } from "../../harness/api.js";
import { isTerminal } from "../shared/task-status.js";
import { taskRuns } from "./support/task-runs.js";
import { core, createdIn, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/created",
  title: "A call that asks for a task gets one, in status working",
  fix: "Answer with a task whose status is working, and give the outcome through tasks/result.",

  needs: { capability: TASK_CALLS, call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "result-retrieval")],
  check({ tasks, fail }) {
    // A refusal, in either channel, is no acceptance of the request.
    const accepted = tasks.calls.filter(({ reply }) => reply.result && !reply.result.isError);
    if (accepted.length === 0) throw new Skip("no called tool accepted a task");
    for (const { call, reply } of accepted) {
      const subject = subjectOf("tools", call.tool);
      const task = createdIn(reply);
      if (!task) fail(narrowed(subject, "no task"), `Calling ${subject} as a task got a result without a task.`, reply);
      // A task that has been updated may have begun as working, and moved on before the response was written.
      else if ((isTerminal(task.status) || task.status === "input_required") && task.lastUpdatedAt === task.createdAt)
        fail(
          narrowed(subject, "not working"),
          `The task of ${subject} began as ${quote(task.status)} instead of working.`,
          reply,
        );
    }
  },
});
