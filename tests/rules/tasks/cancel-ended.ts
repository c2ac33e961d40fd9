import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "another code": {
      plant: insteadOfRefusal("tasks/cancel", -32602, ({ params }) =>
        refuse(String(params?.taskId).startsWith("mcp-") ? -32602 : -32600)(),
      ),
      says: /got error -32600/,
    },
  },
});
