import { TASKS } from "../../../schemas/methods.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

/** A task is cancelled on the first poll after its cancellation, and completed on the next. */
function finishingAnyway() {
  const seen = new Set();
  return editTaskReply("tasks/get", (task) => {
    if (task.status !== "cancelled") return;
    if (seen.has(task.taskId)) Object.assign(task, { status: "completed", result: { content: [] } });
    seen.add(task.taskId);
  });
}

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "completed when its work ends": {
      plant: finishingAnyway(),
      settings: { callReadOnly: true },
      says: /from "cancelled" to "completed"/,
    },

    "completed after it was cancelled": {
      plant: editTaskReply(
        "tasks/get",
        (task) => task.ttl && task.status === "cancelled" && (task.status = "completed"),
      ),
      settings: { callReadOnly: true },
      under: TASKS,
      says: /from "cancelled" to "completed"/,
    },
    "working again in the list": {
      plant: editTaskReply("tasks/list", ({ tasks }) => Object(tasks).forEach((task) => (task.status = "working"))),
      settings: { callReadOnly: true },
      under: TASKS,
      says: /to "working"/,
    },
  },
});
