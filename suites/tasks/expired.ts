import { Blocked, ERROR, expectError, NO_SUCH_NAME, probe } from "../../harness/api.js";
import { expiredTask } from "./support/more-tasks.js";
import { askAbout, core, extension } from "./support/tasks.js";

export default probe({
  id: "tasks/expired",
  title: "An expired task is either still given or gets error -32602",
  fix: "Once a task is deleted, answer for it as for any unknown id: with error -32602.",
  needs: { capability: "tools", call: true },
  uses: { expired: expiredTask },
  clauses: [core("MUST", "protocol-errors"), extension("MUST", "protocol-errors")],
  async check({ client, expired: { subject, reply } }) {
    if (!reply.error || reply.error.code === ERROR.invalidParams) return;
    if ((await askAbout(client, "tasks/get", NO_SUCH_NAME)).error?.code === reply.error.code)
      throw new Blocked("any unknown id gets that error: see tasks/unknown-id");
    expectError(`tasks/get for the expired task of ${subject}`, reply, ERROR.invalidParams);
  },
});
