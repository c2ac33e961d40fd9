import { onRequest, rpcError } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

const internal = onRequest("tasks/get", (_request, _peer, next) =>
  next().catch((error) => Promise.reject(/expired/.test(error.message) ? rpcError(-32603, "Task has expired") : error)),
);

export default cases({
  passes: { plant: withTasks({ expires: 400 }) },
  fails: {
    "an internal error": {
      plant: [internal, withTasks({ expires: 800 })],
      settings: { timeoutMs: 5000 },
      says: /expired task .* got error -32603/,
    },
  },
});
