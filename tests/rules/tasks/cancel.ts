import { TASKS } from "../../../schemas/methods.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "a refusal": { plant: [failing("tasks/cancel", -32602), withTasks()], says: /got error -32602/ },
    "still working": {
      plant: editTaskReply("tasks/cancel", (task) => task.status && (task.status = "working")),
      under: TASKS,
      says: /left the task .* "working"/,
    },
  },
});
