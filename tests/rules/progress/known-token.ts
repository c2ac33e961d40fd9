import { editMessage, onRequest } from "../../reference/index.js";
import { withTasks } from "../../reference/tasks.js";
import { cases, onlyUnder } from "../../support/cases.js";

const reportsOnLists = (tokenFor) =>
  onRequest("tools/list", ({ id, params }, peer, next) => {
    const progressToken = tokenFor(params?._meta?.progressToken, id);
    if (progressToken !== undefined) peer.notify("notifications/progress", { progressToken, progress: 1 });
    return next();
  });

export default cases({
  passes: { plant: reportsOnLists((given) => given) },
  fails: {
    "a call's integer token as a string": {
      plant: editMessage(
        ({ method, params }) =>
          void (method === "notifications/progress" && (params.progressToken = String(params.progressToken))),
      ),
      settings: { callReadOnly: true },
      says: /token "\d+"/,
    },
    "a token of its own": { plant: reportsOnLists(() => "job"), says: /token "job", which no request gave/ },
    "the request's id where no token came": {
      plant: reportsOnLists((given, id) => given ?? id),
      says: /no request gave/,
    },
    "a task's id for its token": {
      plant: [
        onRequest("tasks/result", ({ params }, peer, next) =>
          next().then(
            (task) => (peer.notify("notifications/progress", { progressToken: params.taskId, progress: 1 }), task),
          ),
        ),
        withTasks(),
      ],
      ...onlyUnder("2025-11-25", { call: "research" }),
      says: /no request gave/,
    },
  },
});
