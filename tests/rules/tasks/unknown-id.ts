import { TASKS } from "../../../schemas/methods.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks() },
  fails: {
    "an internal error": { plant: insteadOfRefusal("tasks/get", -32602, refuse(-32603)), says: /got error -32603/ },
    "an empty result": {
      plant: insteadOfRefusal("tasks/result", -32602, () => ({})),
      under: TASKS,
      says: /got a result/,
    },
  },
});
