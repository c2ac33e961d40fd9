import { quote } from "../../harness/json.js";
import { subjectOf } from "../../harness/lists.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { narrowed } from "../../harness/subject.js";
import { taskRuns } from "../shared/task-runs.js";
import { core, createdIn, isTerminal, TASK_CALLS } from "../shared/tasks.js";

export default probe({
  id: "tasks/created",
  title: "A call that asks for a task gets one, in status working",
  fix: "Answer with a task whose status is working, and give the outcome through tasks/result.",

  needs: { capability: TASK_CALLS, call: true },
  clauses: [core("MUST", "result-retrieval")],
  async check({ client, settings, fail }) {
    // A refusal, in either channel, is no acceptance of the request.
    const accepted = (await taskRuns(client, settings.timeoutMs)).calls.filter(
      ({ reply }) => reply.result && !reply.result.isError,
    );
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
