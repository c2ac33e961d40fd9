import { allTraffic, monitor, narrowed, quote, type Call, type JsonObject } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isTerminal } from "../shared/task-status.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, createdIn, extension, lifetimeOf, tasksIn } from "./support/tasks.js";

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
    const ended = new Map<unknown, { status: unknown; sent: number }>();
    const order = new WeakMap<Call, number>();
    let sent = 0;
    return {
      clientMessage(message) {
        if (message.kind === "request") order.set(message, ++sent);
      },
      message(message) {
        for (const task of tasksIn(message)) {
          const { taskId, status } = task;
          if (eraOf(revision) === "modern" && status === "failed" && ended.has(taskId) && hasExpired(task)) continue;
          if (
            typeof taskId !== "string" ||
            (!isTerminal(status) && status !== "working" && status !== "input_required")
          )
            continue;
          // An id that is given out again is a new task.
          if (message.kind === "reply" && createdIn(message)) ended.delete(taskId);
          const end = ended.get(taskId);
          // Streams overtake each other, so an open status only counts when it was asked for after the end was known.
          const askedAt = message.kind === "reply" ? (order.get(message.request) ?? 0) : 0;
          if (!end) {
            if (isTerminal(status)) ended.set(taskId, { status, sent });
          } else if (status === end.status) pass();
          else if (isTerminal(status) || askedAt > end.sent)
            fail(
              narrowed("", `left ${quote(end.status)}`),
              `A task went from ${quote(end.status)} to ${quote(status)}.`,
              message,
            );
        }
      },
    };
  },
});

/** By the checker's clock or by the server's. */
function hasExpired(task: JsonObject): boolean {
  const expiry = Date.parse(String(task.createdAt)) + lifetimeOf(task);
  return Date.now() >= expiry || Date.parse(String(task.lastUpdatedAt)) >= expiry;
}
