import { textResult } from "../../reference/index.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "served anyway": {
      plant: insteadOfRefusal("tasks/get", -32021, ({ params }) => ({
        taskId: params?.taskId,
        status: "completed",
        result: textResult("Found"),
        ttlMs: null,
        createdAt: "2026-07-28T10:00:00Z",
        lastUpdatedAt: "2026-07-28T10:00:00Z",
      })),
      says: /got a result/,
    },
  },
});
