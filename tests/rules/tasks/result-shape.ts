import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "no tasks array": { plant: editTaskReply("tasks/list", (result) => delete result.tasks), says: /tasks is missing/ },
    "no ttl": {
      plant: editTaskReply("tasks/get", (task) => delete task.ttl),
      settings: { callReadOnly: true },
      says: /ttl is missing/,
    },
  },
});
