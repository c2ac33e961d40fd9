import { expectResult } from "../../harness/expect.js";
import { quote } from "../../harness/json.js";
import { Blocked, Failure, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { eraOf } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { cancelledTask } from "../shared/task-runs.js";
import { askAbout, core, EXTENSION_CLAUSE, isTerminal, taskMethods } from "../shared/tasks.js";

export default probe({
  id: "tasks/cancel",
  title: "A running task can be cancelled",
  fix: "In 2025-11-25, set the status to cancelled and answer with the task. Under the extension, answer with an empty result.",
  needs: { capability: "tools", call: true },
  clauses: [core("MUST", "task-cancellation"), EXTENSION_CLAUSE],
  async check({ client, revision, settings }) {
    if (!taskMethods(client).includes("tasks/cancel")) throw new Skip("the server does not declare tasks.cancel");
    const { subject, taskId, answer } = await cancelledTask(client, settings.timeoutMs);
    if (isUnrouted(answer)) throw new Blocked("tasks/cancel is not routed: see tasks/served");
    const after = await askAbout(client, "tasks/get", taskId);
    if (answer.error && (after.error || isTerminal(after.result?.status)))
      throw new Skip("the task ended before it could be cancelled");
    const { status } = expectResult(`Cancelling the running task of ${subject}`, answer);
    if (eraOf(revision) === "legacy" && typeof status === "string" && status !== "cancelled")
      throw new Failure(`tasks/cancel was accepted, but left the task of ${subject} ${quote(status)}.`, answer);
  },
});
