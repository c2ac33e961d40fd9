import { expectError, probe, Skip } from "../../harness/api.js";
import { taskRuns } from "./support/task-runs.js";
import { EXTENSION_CLAUSE, NO_TASKS } from "./support/tasks.js";

export default probe({
  id: "tasks/extension-negotiated",
  title: "Only a client that declares the tasks extension is served tasks",
  fix: "Answer tasks/get with error -32021 when the request's own capabilities lack the extension.",
  needs: { capability: "tools", call: true },
  uses: { tasks: taskRuns },
  clauses: [EXTENSION_CLAUSE],
  async check({ client, tasks }) {
    const [run] = tasks.runs;
    if (!run) throw new Skip(NO_TASKS);
    // A task in answer to such a client's tool call fails meta/result-type.
    expectError(
      "tasks/get from a client without the extension",
      await client.request("tasks/get", { taskId: run.taskId }),
    );
  },
});
