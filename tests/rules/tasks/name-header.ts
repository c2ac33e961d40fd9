import { onHttp } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases, MODERN_HTTP } from "../../support/cases.js";

const trusting = onHttp(({ headers, json }, next) => {
  if (json?.method === "tasks/get") headers["mcp-name"] = json.params.taskId;
  return next();
});

export default cases({
  passes: { plant: withTasks(), settings: MODERN_HTTP },
  fails: { "not compared": { plant: [trusting, withTasks()], settings: MODERN_HTTP, says: /got a result/ } },
});
