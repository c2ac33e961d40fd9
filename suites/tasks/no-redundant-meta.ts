import { allTraffic, dig, monitor } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { core, NO_TASKS, RELATED_TASK } from "./support/tasks.js";

const SELF_NAMING = new Set(["tasks/get", "tasks/list", "tasks/cancel", "notifications/tasks/status"]);

export default monitor({
  id: "tasks/no-redundant-meta",
  title: "A message that holds a task has no related-task metadata",
  fix: "Leave related-task out of status notifications and of the results of tasks/get, tasks/list and tasks/cancel.",

  needs: { capability: "tasks" },
  idle: NO_TASKS,
  uses: { allTraffic, taskRuns },
  clauses: [core("SHOULD", "associating-task-related-messages")],
  watch: ({ pass, fail }) => ({
    message(message) {
      if (message.kind === "stray") return;
      const [method, fields] =
        message.kind === "reply" ? [message.request.method, message.result] : [message.method, message.params];
      if (!fields || !SELF_NAMING.has(method)) return;
      if (dig(fields, "_meta", RELATED_TASK) === undefined) pass();
      else fail(method, `The server put related-task metadata in ${method}.`, message);
    },
  }),
});
