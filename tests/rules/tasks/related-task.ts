import { editTaskReply, RELATED_TASK, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: { "a request that names its task": { plant: withTasks({ asks: (related) => related }) } },
  fails: {
    "a request that names another task": {
      plant: withTasks({ asks: () => ({ _meta: { [RELATED_TASK]: { taskId: "other" } } }) }),
      says: /that names it/,
    },

    "a bare result": {
      plant: editTaskReply("tasks/result", (result) => delete result._meta),
      says: /does not name its task/,
    },
    "a bare request": { plant: withTasks({ asks: () => ({}) }), says: /has no related-task/ },
  },
});
