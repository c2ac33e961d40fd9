import { editTaskReply, RELATED_TASK, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "in a polled task": {
      plant: editTaskReply(
        "tasks/get",
        (task) => task.ttl && (task._meta = { [RELATED_TASK]: { taskId: task.taskId } }),
      ),
      settings: { callReadOnly: true },
      says: /in tasks\/get/,
    },
  },
});
