import { TASKS } from "../../../schemas/methods.js";
import { NO_REPLY, onRequest } from "../../reference/index.js";
import { editTaskReply, withTasks } from "../../reference/tasks.js";
import { cases } from "../../support/cases.js";
import { failing } from "../../support/features.js";

export default cases({
  passes: { plant: withTasks(), settings: { callReadOnly: true } },
  fails: {
    "no outcome for a cancelled task": {
      plant: [
        onRequest("tasks/result", async (request, _peer, next) => {
          const task = await next({ ...request, method: "tasks/get" });
          return Object(task).status === "cancelled" ? NO_REPLY : next();
        }),
        withTasks(),
      ],
      under: TASKS,
      says: /cancelled task .* got no answer/,
    },

    "still working, in a task without a ttl": {
      plant: editTaskReply(
        "tasks/cancel",
        (task) => task.status && Object.assign(task, { status: "working", ttl: undefined }),
      ),
      under: TASKS,
      also: { "tasks/result-shape": TASKS },
      says: /left the task .* "working"/,
    },
    "a refusal": { plant: [failing("tasks/cancel", -32602), withTasks()], says: /got error -32602/ },
    "still working": {
      plant: editTaskReply("tasks/cancel", (task) => task.status && (task.status = "working")),
      under: TASKS,
      says: /left the task .* "working"/,
    },
  },
});
