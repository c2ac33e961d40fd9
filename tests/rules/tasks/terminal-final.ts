import { TASKS } from "../../../schemas/methods.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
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
