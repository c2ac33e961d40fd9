import { textResult } from "../../reference/index.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

const required = { support: "required" } as const;
const instead = (answer) => ({ plant: insteadOfRefusal("tools/call", -32021, answer, required) });

export default cases({
  passes: { plant: withTasks(required) },
  legal: {
    "a tool about tasks, which fails either way": {
      plant: withTasks({ result: { ...textResult("Closing requires a task id"), isError: true } }),
    },
    "a failure for another reason": instead(() => ({
      ...textResult("That task is on the list already"),
      isError: true,
    })),
  },
  fails: { "another code": { ...instead(refuse(-32600, "This tool requires a task")), says: /got error -32600/ } },
});
