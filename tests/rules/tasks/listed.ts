import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "an empty list": { plant: editTaskReply("tasks/list", (result) => (result.tasks = [])), says: /leaves it out/ },
    "cancelled tasks left out": {
      plant: editTaskReply(
        "tasks/list",
        (result) => (result.tasks = result.tasks.filter(({ status }) => status !== "cancelled")),
      ),
      says: /leaves it out/,
    },
  },
});
