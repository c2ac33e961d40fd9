import { allTraffic, monitor, narrowed, quote, type Call } from "../../harness/api.js";
import { isTerminal } from "../shared/task-status.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, createdIn, extension, tasksIn } from "./support/tasks.js";

export default monitor({
  id: "tasks/terminal-final",
  title: "A task that has ended keeps its status",
  fix: "Once a task is completed, failed or cancelled, let nothing change its status, not even the end of its work.",

  idle: "no task was seen again after its end",
  uses: { allTraffic, cancelledTask },
  clauses: [core("MUST", "task-status-lifecycle"), extension("MUST", "task-polling")],
  watch({ pass, fail }) {
    const ended = new Map<unknown, { status: unknown; sent: number }>();
    const order = new WeakMap<Call, number>();
    let sent = 0;
    return {
      clientMessage(message) {
        if (message.kind === "request") order.set(message, ++sent);
      },
      message(message) {
        for (const { taskId, status } of tasksIn(message)) {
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
