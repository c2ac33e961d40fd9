import { answered, Blocked, describeReply, ERROR, NO_SUCH_NAME, probe, Skip } from "../../harness/api.js";
import { isUnrouted } from "../shared/served.js";
import { askAbout, core, EXTENSION_CLAUSE, taskMethods } from "./support/tasks.js";

export default probe({
  id: "tasks/unknown-id",
  title: "An unknown task id gets error -32602",
  fix: "Answer a request for a task that does not exist with error -32602.",

  clauses: [core("MUST", "protocol-errors"), EXTENSION_CLAUSE],
  async check({ client, fail }) {
    const replies = await Promise.all(taskMethods(client).map((method) => askAbout(client, method, NO_SUCH_NAME)));
    if (replies.length === 0) throw new Skip("the server does not declare tasks");
    const judged = replies.filter((reply) => !isUnrouted(reply) && (reply.result || reply.error?.code !== undefined));
    if (judged.length === 0) throw new Blocked("no task method gave a usable answer: see tasks/served");
    for (const reply of judged) {
      const { method } = reply.request;
      if (reply.error?.code !== ERROR.invalidParams)
        fail(
          answered(method, reply),
          `${method} for an unknown task got ${describeReply(reply)} instead of error -32602.`,
          reply,
        );
    }
  },
});
