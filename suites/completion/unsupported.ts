import { Blocked, ERROR, expectError, keepUnanswered, probe, Skip, Unanswered } from "../../harness/api.js";
import { completable, COMPLETE, NOTHING_TO_COMPLETE } from "../traffic/completions.js";
import { unknownMethod } from "../traffic/unknown-method.js";

export default probe({
  id: "completion/unsupported",
  title: "A server without completions refuses them with error -32601",
  fix: "Answer completion/complete with -32601, as for any method that the server lacks.",
  needs: { read: true, turn: "harmful" },
  uses: { unknownMethod },
  clauses: [{ since: "2025-03-26", level: "SHOULD", at: "server/utilities/completion#error-handling" }],
  async check({ client, unknownMethod }) {
    if (client.declares("completions")) throw new Skip("completions is declared");
    const [params] = await completable(client);
    if (!params) throw new Skip(NOTHING_TO_COMPLETE);
    const reply = await client
      .replyIfAny(client.start(COMPLETE, params, { faulty: "a completion request without the capability" }))
      .catch(keepUnanswered);
    if (!reply || reply instanceof Unanswered || reply.result) throw new Skip("the server does not refuse completions");
    if (unknownMethod.error?.code !== ERROR.methodNotFound)
      throw new Blocked("no unknown method gets -32601: see jsonrpc/unknown-method-code");
    expectError("A completion request, which the server does not support,", reply, ERROR.methodNotFound);
  },
});
