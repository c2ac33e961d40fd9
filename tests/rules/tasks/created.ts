import { textResult } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  legal: {
    "a task that ended before the response": {
      plant: editTaskReply(
        "tools/call",
        ({ task }) => Object.assign(Object(task), { status: "completed", createdAt: "2025-11-25T10:00:00Z" }),
        { ends: "at once" },
      ),
    },
    "a task that ends at once": { plant: withTasks({ ends: "at once" }) },
    "a task that outlasts the timeout": { plant: withTasks({ ends: "never" }) },
  },
  fails: {
    "an ordinary result": {
      plant: editTaskReply(
        "tools/call",
        (result) => result.task && Object.assign(result, textResult("Found"), { task: undefined }),
      ),
      says: /without a task/,
    },
    "born waiting": {
      plant: editTaskReply("tools/call", ({ task }) => Object.assign(Object(task), { status: "input_required" })),
      says: /began as "input_required"/,
    },
  },
});
