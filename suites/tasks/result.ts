import { Blocked, describeReply, narrowed, NO_SUCH_NAME, probe, quote, Skip } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";
import { isUnrouted } from "../shared/served.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/result",
  title: "tasks/result waits for the task's end and gives the tool's outcome",
  fix: "Hold the answer until the task ends, then send the tool's own result or error.",

  needs: { capability: TASK_CALLS, call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "result-retrieval")],
  async check({ client, protocol, tasks, fail }) {
    const runs = tasks.runs.filter(({ outcome, withheld }) => outcome ?? withheld);
    if (runs.length === 0) throw new Skip("no task ended within --timeout");
    for (const { subject, outcome, withheld, last } of runs) {
      if (withheld)
        fail(
          narrowed(subject, "no reply"),
          `The task of ${subject} ended, but tasks/result got no answer.`,
          last,
          withheld,
        );
      if (!outcome) continue;
      if (outcome.error && (await askAbout(client, "tasks/result", NO_SUCH_NAME).then(isUnrouted)))
        throw new Blocked("tasks/result is not routed: see tasks/served");
      const status = last.result?.status;
      const violation =
        outcome.result &&
        protocol.checkDefinition("CallToolResult", outcome.result).find(({ path }) => path[0] !== "_meta");
      if (status === "working" || status === "input_required")
        fail(
          narrowed(subject, "answered early"),
          `tasks/result was answered while the task of ${subject} was still ${quote(status)}.`,
          outcome,
          last,
        );
      else if (status === "completed" && outcome.error)
        fail(
          narrowed(subject, "an error"),
          `The task of ${subject} completed, but tasks/result got ${describeReply(outcome)}.`,
          last,
          outcome,
        );
      else if (violation)
        fail(
          narrowed(subject, "an invalid result"),
          `In the tasks/result for ${subject}, ${formatPath(violation.path)} ${violation.message}.`,
          outcome,
        );
    }
  },
});
