import { allTraffic, monitor, quote } from "../../harness/api.js";
import { canonical } from "../../schemas/json.js";
import { eraOf } from "../../schemas/revisions.js";
import { isTerminal } from "../shared/task-status.js";
import { cancelledTask } from "./support/more-tasks.js";
import { core, extension, watchTasks } from "./support/tasks.js";

export default monitor({
  id: "tasks/unique-ids",
  title: "Each task has an id of its own",
  fix: "Give each new task a fresh random id.",

  idle: "fewer than two tasks were created",
  uses: { allTraffic, cancelledTask },
  clauses: [core("MUST", "task-id-requirements"), extension("MUST", "security-considerations")],
  watch({ revision, pass, fail }) {
    const seen = new Map<string, string>();
    const ended = new Set<string>();
    return watchTasks(revision, ({ taskId, createdAt, status }, reply, isNew) => {
      if (reply.kind !== "reply" || taskId === undefined) return;
      if (isTerminal(status)) ended.add(taskId);
      if (!isNew) return;
      const { params } = reply.request;
      const origin = canonical([params.name, params.arguments, createdAt]);
      // Nothing in the extension keeps a server from answering the same call with the task that it already has.
      const isSameTask = seen.get(taskId) === origin && (isTerminal(status) || !ended.has(taskId));
      if (eraOf(revision) === "modern" && isSameTask) return;
      if (seen.has(taskId)) fail("", `Two calls got the same task id, ${quote(taskId)}.`, reply);
      else if (seen.size > 0) pass();
      seen.set(taskId, origin);
    });
  },
});
