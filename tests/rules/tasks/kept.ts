import { onRequest, rpcError } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";

/** It forgets a task once it has shown it completed. */
export function forgetting() {
  const shown = new Set();
  const hook = onRequest("*", async ({ method, params }, _peer, next) => {
    if (method === "tasks/get" && shown.has(params?.taskId)) throw rpcError(-32602, "Task not found");
    const result = Object(await next());
    if (method === "tasks/result" || result.status === "completed") shown.add(params?.taskId);
    return result;
  });
  return [hook, withTasks()];
}

export default cases({
  passes: { plant: withTasks() },
  legal: { "gone after its ttl": { plant: withTasks({ expires: 400 }) } },
  fails: { "deleted once its result was fetched": { plant: forgetting(), says: /ttl of 60 s, but before that/ } },
});
