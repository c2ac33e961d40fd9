import { TASKS } from "../../../schemas/methods.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

/** A task is cancelled on the first poll after its cancellation, and has these fields on the next. */
function finishingAnyway(fields: object = { status: "completed", result: { content: [] } }) {
  const seen = new Set();
  return editTaskReply("tasks/get", (task) => {
    if (task.status !== "cancelled") return;
    if (seen.has(task.taskId)) Object.assign(task, fields);
    seen.add(task.taskId);
  });
}

const failed = { status: "failed", statusMessage: "Too late", error: { code: -32603, message: "Too late" } };
const modern = { callReadOnly: true, spec: ["2026-07-28"] };

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: {
    "failed once it has expired": {
      plant: finishingAnyway({ ...failed, lastUpdatedAt: "2999-01-01T00:00:00Z" }),
      settings: modern,
    },
  },
  fails: {
    "failed before it has expired": {
      plant: finishingAnyway(failed),
      settings: modern,
      under: modern.spec,
      says: /to "failed"/,
    },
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
