import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks() },
  fails: {
    "an update is acknowledged": {
      plant: insteadOfRefusal("tasks/update", -32602, () => ({})),
      says: /tasks\/update .* got a result/,
    },
    "a cancellation is acknowledged": {
      plant: insteadOfRefusal("tasks/cancel", -32602, () => ({})),
      settings: { spec: ["2026-07-28"] },
      says: /tasks\/cancel .* got a result/,
    },
  },
});
