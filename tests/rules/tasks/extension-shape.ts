import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "no lifetime": {
      plant: editTaskReply("tasks/get", (task) => delete task.ttlMs),
      settings: { callReadOnly: true },
      says: /ttlMs is nothing/,
    },
    "completed without a result": {
      plant: editTaskReply("tasks/get", (task) => delete task.result),
      settings: { callReadOnly: true },
      says: /result is nothing/,
    },
  },
});
