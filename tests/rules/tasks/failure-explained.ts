import { TASKS } from "../../../schemas/methods.js";
import { MODERN } from "../../../schemas/revisions.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks({ result: { content: [], isError: true } }), settings: { callReadOnly: true } },
  fails: {
    "no message beside the error": {
      plant: editTaskReply("tasks/get", (task) => delete task.statusMessage, {
        error: { code: -32603, message: "No database" },
      }),
      settings: { callReadOnly: true },
      under: MODERN,
      says: /without a statusMessage/,
    },

    "no message": {
      plant: editTaskReply("tasks/get", (task) => delete task.statusMessage, {
        result: { content: [], isError: true },
      }),
      settings: { callReadOnly: true },
      under: TASKS,
      says: /without a statusMessage/,
    },
  },
});
