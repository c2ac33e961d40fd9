import { Blocked, describeReply, isUnrouted, narrowed, probe, Skip } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { core, extension } from "./support/tasks.js";

export default probe({
  id: "tasks/input-accepted",
  title: "A task goes on once it has the input that it asked for",
  fix: "Take the answer, a declined one too, and move the task out of input_required.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [core("SHOULD", "input-required-status"), extension("DEFECT", "task-update-requests")],
  check({ tasks, settings, fail }) {
    const runs = tasks.runs.filter(({ sinceInputMs }) => sinceInputMs !== undefined);
    if (runs.length === 0) throw new Skip("no task asked for input");
    for (const { subject, updates, last, sinceInputMs = 0 } of runs) {
      const refused = updates.find(({ error }) => error);
      if (refused && isUnrouted(refused)) throw new Blocked("tasks/update is not routed: see tasks/served");
      const answered = updates.flatMap(({ request }) => Object.keys(request.params.inputResponses ?? {}));
      const wantsMore = Object.keys(last.task?.inputRequests ?? {}).some((key) => !answered.includes(key));
      // The status may lag behind the answer for a while.
      const hadTime = sinceInputMs > settings.timeoutMs / 2;
      if (refused)
        fail(
          narrowed(subject, "refused"),
          `The answer to what the task of ${subject} asked for got ${describeReply(refused)}.`,
          refused,
        );
      else if (last.task?.status === "input_required" && !wantsMore && hadTime)
        fail(
          narrowed(subject, "stuck"),
          `The task of ${subject} got all its input, and stayed in input_required.`,
          last,
        );
    }
  },
});
