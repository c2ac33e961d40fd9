import { editMessage } from "../../reference/index.js";
import { editTaskReply, RELATED_TASK, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "in a status notification": {
      plant: [
        withTasks(),
        editMessage(
          ({ method, params }) =>
            void (
              method === "notifications/tasks/status" &&
              (Object(params)._meta = { [RELATED_TASK]: { taskId: Object(params).taskId } })
            ),
        ),
      ],
      settings: { callReadOnly: true },
      says: /notifications\/tasks\/status/,
    },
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
