import { callTool, ERROR, expectError, probe, Skip, subjectOf } from "../../harness/api.js";
import { AS_TASK, core, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/forbidden-refused",
  title: "A tool without task support refuses to be a task",
  fix: "When taskSupport is absent or forbidden and the call has a task, answer with error -32601.",

  needs: { capability: TASK_CALLS, call: true },
  clauses: [core("SHOULD", "tool-level-negotiation")],
  async check({ client, calls }) {
    const plain = calls.find(
      ({ call, last }) => call.taskSupport === "forbidden" && last.result && !last.result.isError,
    );
    if (!plain) throw new Skip("no tool without task support was called with success");
    const { last } = await callTool(client, plain.call, AS_TASK);
    expectError(
      `Calling ${subjectOf("tools", plain.call.tool)} as a task, which it does not support,`,
      last,
      ERROR.methodNotFound,
    );
  },
});
