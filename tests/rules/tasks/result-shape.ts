import { onRequest } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases, onlyUnder } from "../../support/cases.js";

const forgetsUnaskedTtl = (server) => {
  const unasked = new Set();
  onRequest("tools/call", async ({ params }, _peer, next) => {
    const result = await next();
    if (result.task && params.task.ttl === undefined) unasked.add(result.task.taskId);
    return result;
  })(server);
  editTaskReply("tasks/get", (task) => unasked.has(task.taskId) && delete task.ttl).forEach((plant) => plant(server));
};

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "a number as the id, and no timestamps": {
      plant: editTaskReply(
        "tasks/get",
        (task) => task.ttl && Object.assign(task, { taskId: 7, createdAt: undefined, lastUpdatedAt: undefined }),
      ),
      settings: { callReadOnly: true },
      says: /createdAt is missing.*and 2 more/,
    },
    "a status of its own": {
      plant: editTaskReply("tasks/get", (task) => task.ttl && task.status === "working" && (task.status = "paused")),
      settings: { callReadOnly: true },
      says: /status must be/,
    },
    "no tasks array": { plant: editTaskReply("tasks/list", (result) => delete result.tasks), says: /tasks is missing/ },
    "no ttl unless one was asked for": {
      plant: forgetsUnaskedTtl,
      ...onlyUnder("2025-11-25", { callReadOnly: true }),
      says: /ttl is missing/,
    },
    "no ttl": {
      plant: editTaskReply("tasks/get", (task) => delete task.ttl),
      settings: { callReadOnly: true },
      says: /ttl is missing/,
    },
  },
});
