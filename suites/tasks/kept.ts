import { Blocked, describeReply, duration, probe, Skip } from "../../harness/api.js";
import { isTerminal } from "../shared/task-status.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, core, extension, lifetimeOf } from "./support/tasks.js";

export default probe({
  id: "tasks/kept",
  title: "A task can be fetched until its ttl has passed",
  fix: "Keep a task for the ttl that it states, even after its result was fetched. A client whose answer was lost asks again.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  // Both texts say when a task may be deleted, and neither forbids it earlier in capitals.
  clauses: [
    { ...core("SHOULD", "ttl-and-resource-management"), basis: "schema" },
    { ...extension("SHOULD", "tasks"), basis: "schema" },
  ],
  async check({ client, tasks, fail }) {
    // The checker has cancelled those that did not end, and a cancelled task may go at once.
    const runs = tasks.runs.filter(
      ({ first, last }) =>
        first.result && last.task?.status !== "cancelled" && (last.error || isTerminal(last.task?.status)),
    );
    if (runs.length === 0) throw new Skip("no task ended within --timeout");
    let isUnclear = false;
    for (const { subject, taskId, first, last, at } of runs) {
      const reply = last.error ? last : await askAbout(client, "tasks/get", taskId);
      const task = last.task ?? first.task;
      const lifetime = lifetimeOf(task);
      if (!reply.error || performance.now() - at >= lifetime) continue;
      if (task?.ttlMs === undefined) {
        isUnclear = true;
        continue;
      }
      const promised = lifetime === Infinity ? "no limit" : duration(lifetime);
      fail(
        subject,
        `The task of ${subject} has a ttl of ${promised}, but before that tasks/get got ${describeReply(reply)}.`,
        first,
        reply,
      );
    }
    if (isUnclear) throw new Blocked("a task that is gone had no valid ttl");
  },
});
