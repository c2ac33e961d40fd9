import { allTraffic, monitor, quote } from "../../harness/api.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, createdIn, extension } from "./support/tasks.js";

export default monitor({
  id: "tasks/unique-ids",
  title: "Each task has an id of its own",
  fix: "Give each new task a fresh random id.",

  idle: "fewer than two tasks were created",
  uses: { allTraffic, cancelledTask },
  clauses: [core("MUST", "task-id-requirements"), extension("MUST", "security-considerations")],
  watch({ pass, fail }) {
    const seen = new Set<string>();
    return {
      result(reply) {
        const taskId = createdIn(reply)?.taskId;
        if (typeof taskId !== "string") return;
        if (seen.has(taskId)) fail("", `Two calls got the same task id, ${quote(taskId)}.`, reply);
        else if (seen.size > 0) pass();
        seen.add(taskId);
      },
    };
  },
});
