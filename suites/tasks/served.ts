import { describeReply, NO_SUCH_NAME, probe, Skip, type Reply } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isUnrouted } from "../shared/served.js";
import { askAbout, core, extension, taskMethods } from "./support/tasks.js";

export default probe({
  id: "tasks/served",
  title: "The task methods that the server declares are served",
  fix: "Add a handler for the named method, or stop declaring the capability that promises it.",

  clauses: [core("MUST", "protocol-errors"), extension("MUST", "protocol-errors")],
  async check({ client, revision, fail }) {
    const asked: Promise<Reply>[] = taskMethods(client).map((method) => askAbout(client, method, NO_SUCH_NAME));
    if (eraOf(revision) === "legacy" && client.declares("tasks.list")) asked.push(client.request("tasks/list", {}));
    if (asked.length === 0) throw new Skip("the server does not declare tasks");
    for (const reply of (await Promise.all(asked)).filter(isUnrouted)) {
      const { method } = reply.request;
      fail(method, `The server's capabilities promise ${method}, but it got ${describeReply(reply)}.`, reply);
    }
  },
});
