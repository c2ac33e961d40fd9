import { answered, describeReply, ERROR, probe } from "../../harness/api.js";
import { isUnrouted } from "../shared/served.js";
import { quickest } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { askAbout, extension, taskMethods } from "./support/tasks.js";

export default probe({
  id: "tasks/extension-negotiated",
  title: "Only a client that declares the tasks extension is served the task methods",
  fix: "Answer tasks/get, tasks/update and tasks/cancel with error -32021 when the request's own capabilities lack the extension.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [extension("MUST", "protocol-errors")],
  async check({ client, tasks, fail }) {
    const { taskId } = quickest(tasks.runs);
    for (const method of taskMethods(client)) {
      const reply = await askAbout(client, method, taskId, { _meta: {} });
      if (reply.error?.code === ERROR.missingCapability) continue;
      // A method that nobody is served is the finding of tasks/served, and a task may have expired.
      const declared = reply.error && (await askAbout(client, method, taskId));
      if (
        declared &&
        declared.error?.code === reply.error?.code &&
        (isUnrouted(reply) || reply.error?.code === ERROR.invalidParams)
      )
        continue;
      fail(
        answered(method, reply),
        `${method} from a client without the extension got ${describeReply(reply)} instead of error -32021.`,
        reply,
      );
    }
  },
});
