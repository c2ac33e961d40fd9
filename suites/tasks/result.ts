import { Blocked, describeReply, narrowed, NO_SUCH_NAME, probe, quote, Skip } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";
import { isUnrouted } from "../shared/served.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core, extension } from "./support/tasks.js";

export default probe({
  id: "tasks/result",
  title: "A task that has ended gives the tool's outcome",
  fix: "Give the tool's own result or error: in 2025-11-25 from tasks/result, once the task ends, and under the extension inside the task.",

  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "result-retrieval"), extension("MUST", "task-execution-errors")],
  async check({ client, protocol, tasks, fail }) {
    const runs = tasks.runs.filter(
      ({ outcome, withheld, last }) => outcome ?? withheld ?? (last.task?.status === "completed" && last.task.result),
    );
    if (runs.length === 0) throw new Skip("no task ended within --timeout");
    for (const { subject, outcome, withheld, last } of runs) {
      if (withheld)
        fail(
          narrowed(subject, "no reply"),
          `The task of ${subject} ended, but tasks/result got no answer.`,
          last,
          withheld,
        );
      if (outcome?.error && (await askAbout(client, "tasks/result", NO_SUCH_NAME).then(isUnrouted)))
        throw new Blocked("tasks/result is not routed: see tasks/served");
      const status = last.task?.status;
      const output = outcome ? outcome.result : (last.task?.result ?? {});
      // The extension's own examples leave resultType out of a task's result.
      const violation =
        output &&
        protocol
          .checkDefinition("CallToolResult", output)
          .find(({ path }) => path[0] !== "_meta" && path[0] !== "resultType");
      if (outcome && (status === "working" || status === "input_required"))
        fail(
          narrowed(subject, "answered early"),
          `tasks/result was answered while the task of ${subject} was still ${quote(status)}.`,
          outcome,
          last,
        );
      else if (status === "completed" && outcome?.error)
        fail(
          narrowed(subject, "an error"),
          `The task of ${subject} completed, but tasks/result got ${describeReply(outcome)}.`,
          last,
          outcome,
        );
      else if (violation)
        fail(
          narrowed(subject, "an invalid result"),
          `In the result of the task of ${subject}, ${formatPath(violation.path)} ${violation.message.replace(/, not ".*"$/s, ", not a string")}.`,
          outcome ?? last,
        );
    }
  },
});
