import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const settings = { callReadOnly: true };
let count = 0;

export default cases({
  passes: { plant: withTasks(), settings },
  fails: { "a counter": { plant: withTasks({ newId: () => `task-${++count}` }), settings, says: /got the id "task-/ } },
});
