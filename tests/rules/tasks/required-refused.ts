import { onRequest, textResult } from "../../reference/index.js";
import { insteadOfRefusal, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks({ support: "required" }) },
  legal: {
    "arguments refused first, as a tool error": {
      unjudged: "the tool refused its arguments",
      plant: insteadOfRefusal(
        "tools/call",
        -32601,
        ({ params }) => (params?.task ? refuse(-32601)() : { ...textResult("Give a topic"), isError: true }),
        { support: "required" },
      ),
    },
    "the other code": {
      plant: [
        onRequest("tools/call", (request, peer, next) =>
          peer.revision === "2025-11-25" && request.params?.name === "research" && !request.params.task
            ? refuse(-32600)()
            : next(),
        ),
        withTasks({ support: "required" }),
      ],
    },
  },
  fails: {
    "a tool error": {
      plant: insteadOfRefusal(
        "tools/call",
        -32601,
        ({ params }) => (params?.task ? refuse(-32601)() : { ...textResult("Needs a task"), isError: true }),
        { support: "required" },
      ),
      says: /got a result/,
    },
  },
});
