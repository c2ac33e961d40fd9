import { allTraffic, monitor, narrowed, quote, type Message } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isTerminal } from "../shared/task-status.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, extension, lifetimeOf, watchTasks, type Task } from "./support/tasks.js";

export default monitor({
  id: "tasks/terminal-final",
  title: "A task that has ended keeps its status",
  fix: "Once a task is completed, failed or cancelled, let nothing change its status, not even the end of its work.",

  idle: "no task was seen again after its end",
  uses: { allTraffic, cancelledTask },
  // The extension says so only in a diagram, and lets any task be marked as failed once it has expired.
  clauses: [
    core("MUST", "task-status-lifecycle"),
    { ...extension("SHOULD", "task-status"), basis: "conflicting-texts" },
  ],
  watch({ revision, pass, fail }) {
    const ended = new Map<string, { status: Task["status"]; at: number }>();
    const order = new WeakMap<Message, number>();
    const orderOf = (message: Message): number => order.get(message) ?? 0;
    let count = 0;
    const tasks = watchTasks(revision, (task, message, isNew) => {
      const { taskId, status } = task;
      if (taskId === undefined || !status) return;
      if (eraOf(revision) === "modern" && status === "failed" && ended.has(taskId) && hasExpired(task)) return;
      // An id that is given out again is a new task.
      if (isNew) ended.delete(taskId);
      const end = ended.get(taskId);
      // Streams overtake each other, so an open status only counts when it was asked for after the end was known.
      const askedAt = message.kind === "reply" ? orderOf(message.request) : 0;
      if (!end) {
        if (isTerminal(status)) ended.set(taskId, { status, at: orderOf(message) });
      } else if (status === end.status) pass();
      else if (isTerminal(status) || askedAt > end.at)
        fail(
          narrowed("", `left ${quote(end.status)}`),
          `A task went from ${quote(end.status)} to ${quote(status)}.`,
          message,
        );
    });
    return {
      clientMessage: (message) => void order.set(message, ++count),
      message(message) {
        order.set(message, ++count);
        return tasks.message(message);
      },
    };
  },
});

/** By the checker's clock or by the server's. */
function hasExpired(task: Task): boolean {
  const expiry = Date.parse(task.createdAt ?? "") + lifetimeOf(task);
  return Date.now() >= expiry || Date.parse(task.lastUpdatedAt ?? "") >= expiry;
}
