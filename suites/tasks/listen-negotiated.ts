import { Failure, paramsIn, probe, Skip } from "../../harness/api.js";
import { taskListens } from "./support/more-tasks.js";
import { extension } from "./support/tasks.js";

export default probe({
  id: "tasks/listen-negotiated",
  title: "Only a client that declares the tasks extension can subscribe to a task",
  fix: "Answer a subscriptions/listen that has taskIds with error -32021 when the request's own capabilities lack the extension.",
  needs: { capability: "tools", call: true },
  uses: { opening: taskListens },
  clauses: [extension("MUST", "task-status-notifications")],
  check({ client, opening }) {
    if (opening?.kind === "reply" && opening.error) return;
    const granted = opening && paramsIn(client.protocol, "notifications/subscriptions/acknowledged", opening);
    const taskIds = granted?.notifications?.taskIds;
    if (!opening || !Array.isArray(taskIds) || taskIds.length === 0)
      throw new Skip("the server offers no task notifications");
    throw new Failure("A client without the extension was granted a subscription to a task.", opening);
  },
});
