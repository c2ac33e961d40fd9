import { TASKS } from "../../../schemas/methods.js";
import { MODERN } from "../../../schemas/revisions.js";
import { textResult } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: { "a failed tool": { plant: withTasks({ result: { ...textResult("No"), isError: true } }) } },
  fails: {
    "no waiting": { plant: [failing("tasks/result", -32602), withTasks()], under: TASKS, says: /still "working"/ },
    "an error for a completed task": {
      plant: [failing("tasks/result", -32602), withTasks({ ends: "at once" })],
      under: TASKS,
      says: /completed, but/,
    },
    "no tool result": {
      plant: editTaskReply("tasks/result", (result) => delete result.content),
      under: TASKS,
      says: /content is missing/,
    },
    "a bare value as the result": {
      plant: editTaskReply("tasks/get", (task) => task.result && (task.result = { answer: 42 })),
      under: MODERN,
      says: /content is missing/,
    },
  },
});
