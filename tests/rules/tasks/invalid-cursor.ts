import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks() },
  legal: {
    "any cursor into an empty list": {
      unjudged: "a made-up cursor may be valid for this server",
      plant: insteadOfRefusal("tasks/list", -32602, () => ({ tasks: [] })),
    },
  },
  fails: {
    "an internal error": { plant: insteadOfRefusal("tasks/list", -32602, refuse(-32603)), says: /got error -32603/ },
    "an ignored cursor": {
      plant: insteadOfRefusal("tasks/list", -32602, () => ({
        tasks: [
          {
            taskId: "a",
            status: "working",
            ttl: null,
            createdAt: "2025-11-25T10:00:00Z",
            lastUpdatedAt: "2025-11-25T10:00:00Z",
          },
        ],
      })),
      says: /got a result/,
    },
  },
});
