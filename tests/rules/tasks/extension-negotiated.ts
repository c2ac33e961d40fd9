import { textResult } from "../../reference/index.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "another code": {
      plant: insteadOfRefusal("tasks/update", -32021, refuse(-32601)),
      says: /tasks\/update .* got error -32601/,
    },
    "cancelled anyway": {
      plant: insteadOfRefusal("tasks/cancel", -32021, () => ({})),
      says: /tasks\/cancel .* got a result/,
    },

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
