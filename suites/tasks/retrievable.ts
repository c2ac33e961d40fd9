import { Blocked, describeReply, Missed, narrowed, NO_SUCH_NAME, probe, Skip, Unanswered } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core, extension, lifetimeOf, NO_TASKS, RELATED_TASK } from "./support/tasks.js";

export default probe({
  id: "tasks/retrievable",
  title: "tasks/get gives the task that its taskId names",
  fix: "Store a task before answering with it, and look it up by params.taskId alone.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [core("MUST", "associating-task-related-messages"), extension("MUST", "task-creation")],
  async check({ client, revision, tasks, fail }) {
    const { runs } = tasks;
    const lasting = runs.filter(({ created }) => lifetimeOf(created) >= 1000);
    if (lasting.length === 0) throw new Skip(NO_TASKS);
    for (const { subject, taskId, first } of lasting) {
      if (isUnrouted(first)) throw new Blocked("tasks/get is not routed: see tasks/served");
      const found = first.task?.taskId;
      if (first.error)
        fail(
          narrowed(subject, "an error"),
          `tasks/get for the new task of ${subject} got ${describeReply(first)}.`,
          first,
        );
      else if (found !== undefined && found !== taskId)
        fail(narrowed(subject, "another task"), `tasks/get for the task of ${subject} gave another task.`, first);
      else if (eraOf(revision) === "legacy") {
        const _meta = { [RELATED_TASK]: { taskId: NO_SUCH_NAME } };
        // Some servers queue the answer for the task that the metadata names, so silence is this rule's fault too.
        const misled = await client.connection.replyTo(client.start("tasks/get", { taskId, _meta }));
        if (misled instanceof Unanswered && misled.excuse) throw new Missed(misled.excuse);
        if (misled instanceof Unanswered && misled.kind === "ended") throw misled;
        const given = misled instanceof Unanswered ? undefined : misled.result?.taskId;
        if (given !== taskId && (await askAbout(client, "tasks/get", taskId)).task?.taskId === taskId)
          fail(
            narrowed(subject, "misled by metadata"),
            "tasks/get did not give the task when it carried related-task metadata, which must be ignored.",
            misled,
          );
      }
    }
  },
});
