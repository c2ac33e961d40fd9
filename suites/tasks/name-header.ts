import { describeReply, ERROR, Failure, HEADER, keepUnanswered, probe, Unanswered } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { quickest } from "./support/more-tasks.js";
import { taskRuns } from "./support/task-runs.js";
import { extension, withExtension } from "./support/tasks.js";

export default probe({
  id: "tasks/name-header",
  title: "An Mcp-Name that differs from the taskId in the body is refused",
  fix: "Compare Mcp-Name with params.taskId, and answer a difference with HTTP 400 and error -32020. Load balancers route by the header.",
  needs: { transports: STREAMABLE, capability: "tools", call: true },
  uses: { tasks: taskRuns },
  // The transport has servers compare every mirrored header, but does not count these methods among those that have one.
  clauses: [{ ...extension("SHOULD", "streamable-http-routing-headers"), basis: "conflicting-texts" }],
  async check({ client, tasks }) {
    const params = { taskId: quickest(tasks.runs).taskId, ...withExtension(client) };
    const options = { faulty: "a different Mcp-Name", headers: { [HEADER.name]: "other" } };
    const reply = await client.request("tasks/get", params, options).catch(keepUnanswered);
    if (reply instanceof Unanswered && reply.kind !== "refused") throw reply;
    if (reply instanceof Unanswered || reply.error) return;
    throw new Failure(
      `tasks/get with a different Mcp-Name got ${describeReply(reply)} instead of error ${ERROR.headerMismatch}.`,
      reply,
    );
  },
});
