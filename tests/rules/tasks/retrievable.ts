import { TASKS } from "../../../schemas/methods.js";
import { NO_REPLY, onRequest } from "../../reference/index.js";
import { editTaskReply, RELATED_TASK, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "silence on metadata": {
      plant: [
        onRequest("tasks/get", (request, _peer, next) =>
          Object(request.params?._meta)[RELATED_TASK] ? NO_REPLY : next(),
        ),
        withTasks(),
      ],
      under: TASKS,
      says: /must be ignored/,
    },
    "a lost task": { plant: [failing("tasks/get", -32602), withTasks()], says: /got error -32602/ },
    "another task": {
      plant: editTaskReply("tasks/get", (task) => (task.taskId = crypto.randomUUID())),
      says: /another task/,
    },
    "metadata over the parameter": {
      plant: [
        onRequest("tasks/get", (request, _peer, next) =>
          next({ ...request, params: { ...request.params, ...Object(request.params?._meta)[RELATED_TASK] } }),
        ),
        withTasks(),
      ],
      under: TASKS,
      says: /must be ignored/,
    },
  },
});
