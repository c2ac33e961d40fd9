import { textResult } from "../../reference/index.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "another code": { plant: insteadOfRefusal("tools/call", -32601, refuse(-32602)), says: /got error -32602/ },
    "an ordinary result": {
      plant: insteadOfRefusal("tools/call", -32601, () => textResult("Done")),
      says: /got a result/,
    },
  },
});
