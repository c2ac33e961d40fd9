import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

/** Every later call gets the first task, with this status. */
const reusingItsTask = (status) => (server) => {
  let first;
  const plants = editTaskReply("tools/call", (result) => {
    if (result.taskId && first) Object.assign(result, first, { status });
    else if (result.taskId) first = { ...result };
  });
  for (const plant of plants) plant(server);
};

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: {
    "the same task for the same call": {
      plant: reusingItsTask("completed"),
      settings: { callReadOnly: true, spec: ["2026-07-28"] },
      unjudged: "fewer than two tasks were created",
    },
  },
  fails: {
    "an id and a time that are fixed": {
      plant: reusingItsTask("working"),
      settings: { callReadOnly: true, spec: ["2026-07-28"] },
      under: ["2026-07-28"],
      says: /same task id/,
    },
    "a constant id": {
      plant: withTasks({ newId: () => "task" }),
      settings: { callReadOnly: true },
      says: /same task id/,
    },
  },
});
