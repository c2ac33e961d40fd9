import { allTraffic, monitor } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { core, extension } from "./support/tasks.js";

export default monitor({
  id: "tasks/failure-explained",
  title: "A failed task says why",
  fix: "Give a failed task a statusMessage that names the cause.",

  idle: "no task failed",
  uses: { allTraffic, taskRuns },
  clauses: [core("SHOULD", "task-execution-errors"), extension("SHOULD", "task-execution-errors")],
  watch: ({ pass, fail }) => ({
    result(reply) {
      if (reply.request.method !== "tasks/get" || reply.result.status !== "failed") return;
      if (reply.result.statusMessage) pass();
      else fail("", "tasks/get shows a failed task without a statusMessage.", reply);
    },
  }),
});
