import {
  callTool,
  describeReply,
  Failure,
  NamedFailure,
  probe,
  Skip,
  subjectOf,
  type Reply,
} from "../../harness/api.js";
import { AS_TASK, core, createdIn, offersTasks, TASK_CALLS } from "./support/tasks.js";

export default probe({
  id: "tasks/undeclared-ignored",
  title: "A server that does not declare tasks ignores the wish for one",
  fix: "Ignore params.task and serve the call as usual, or declare tasks.requests.tools.call.",
  needs: { capability: "tools", call: true },
  // The same page forbids a client to send it.
  clauses: [core("SHOULD", "task-support-and-handling")],
  async check({ client, calls }) {
    if (offersTasks(client)) throw new Skip("the server declares tasks");
    const call = calls.find(({ last }) => wasServed(last))?.call;
    if (!call) throw new Skip("no tool call succeeded");
    const { last } = await callTool(client, call, AS_TASK);
    if (createdIn(last) && !last.result?.content)
      throw new NamedFailure("a task", `The server created a task, but does not declare ${TASK_CALLS}.`, last);
    if (wasServed(last)) return;
    if (!wasServed((await callTool(client, call)).last)) throw new Skip("the tool fails when it is called again");
    const got = last.error ? describeReply(last) : "a tool error";
    throw new Failure(
      `With params.task, which it should ignore, a call of ${subjectOf("tools", call.tool)} got ${got}.`,
      last,
    );
  },
});

/** Wider than the shared `succeeded`: output that also carries a `task` field was served all the same. */
function wasServed({ result }: Reply): boolean {
  return result !== undefined && !result.isError;
}
