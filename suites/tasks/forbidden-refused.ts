import { callTool } from "../../harness/calls.js";
import { ERROR, expectError } from "../../harness/expect.js";
import { subjectOf } from "../../harness/lists.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { AS_TASK, core, supportOf, TASK_CALLS } from "../shared/tasks.js";

export default probe({
  id: "tasks/forbidden-refused",
  title: "A tool without task support refuses to be a task",
  fix: "When taskSupport is absent or forbidden and the call has a task, answer with error -32601.",

  needs: { capability: TASK_CALLS, call: true },
  clauses: [core("SHOULD", "tool-level-negotiation")],
  async check({ client }) {
    const plain = client.calls.find(
      ({ call, last }) => supportOf(call) === "forbidden" && last.result && !last.result.isError,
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
