import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "a constant id": {
      plant: withTasks({ newId: () => "task" }),
      settings: { callReadOnly: true },
      says: /same task id/,
    },
  },
});
