import { configure, onRequest } from "../../reference/index.js";
import { editTaskReply } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { refuse } from "../../support/features.js";

export default cases({
  legal: {
    "the usual output, with the task field echoed": {
      plant: onRequest("tools/call", async ({ params }, _peer, next) => ({ ...(await next()), task: params?.task })),
    },
  },
  fails: {
    "a refusal": {
      plant: onRequest("tools/call", (request, _peer, next) => (request.params?.task ? refuse(-32603)() : next())),
      says: /got error -32603/,
    },
    "a task": {
      plant: editTaskReply("initialize", ({ capabilities }) =>
        Object.assign(Object(capabilities), { tasks: undefined }),
      ).concat(configure((server) => void server.tools.reverse())),
      says: /does not declare/,
    },
  },
});
