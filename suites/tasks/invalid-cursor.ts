import { describeReply, ERROR, expectError, Missed, NO_SUCH_NAME, probe, Skip, validIn } from "../../harness/api.js";
import { core } from "./support/tasks.js";

export default probe({
  id: "tasks/invalid-cursor",
  title: "An invalid cursor in tasks/list gets error -32602",
  fix: "Answer a cursor that the server did not issue with error -32602.",

  needs: { capability: "tasks.list" },
  clauses: [core("MUST", "protocol-errors")],
  async check({ client }) {
    const plain = await client.request("tasks/list", {});
    if (plain.error) throw new Missed(`tasks/list got ${describeReply(plain)}`);
    // These sort before and after any real id, so a server that takes any text as a position answers them differently.
    const low = await client.request("tasks/list", { cursor: `!${NO_SUCH_NAME}` });
    const reply = low.error ? low : await client.request("tasks/list", { cursor: `~${NO_SUCH_NAME}` });
    const [before, after] = [low, reply].map((page) => validIn(client.protocol, "tasks/list", page)?.tasks[0]?.taskId);
    if (reply.result && (before === undefined || before !== after))
      throw new Skip("a made-up cursor may be valid for this server");
    expectError("tasks/list with a made-up cursor", reply, ERROR.invalidParams);
  },
});
