import { TASKS } from "../../../schemas/methods.js";
import { MODERN } from "../../../schemas/revisions.js";
import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks() },
  fails: {
    "no update": {
      plant: [failing("tasks/update", -32601), withTasks()],
      under: MODERN,
      says: /promise tasks\/update/,
    },

    "no list": { plant: [failing("tasks/list", -32601), withTasks()], under: TASKS, says: /promise tasks\/list/ },
    "no cancel": { plant: [failing("tasks/cancel", -32601), withTasks()], says: /promise tasks\/cancel/ },
  },
});
