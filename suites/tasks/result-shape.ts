import { allTraffic, monitor } from "../../harness/api.js";
import { watchResultShape } from "../shared/shape.js";
import { bareTask } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { core, NO_TASKS } from "./support/tasks.js";

export default monitor({
  id: "tasks/result-shape",
  title: "The results of tasks/get, tasks/list and tasks/cancel fit the schema",
  fix: "Correct the named field. A task needs taskId, status, createdAt, lastUpdatedAt and ttl, which may be null.",

  needs: { capability: "tasks" },
  idle: NO_TASKS,
  uses: { allTraffic, taskRuns, bareTask },
  clauses: [core("MUST", "ttl-and-resource-management")],
  watch: (context) => watchResultShape(context, ["tasks/get", "tasks/list", "tasks/cancel"]),
});
