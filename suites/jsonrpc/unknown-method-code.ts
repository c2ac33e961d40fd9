import { ERROR, expectError } from "../../harness/expect.js";
import { Blocked } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { messageClauses } from "../shared/envelope.js";
import { callUnknownMethod } from "../shared/unknown-method.js";

export default probe({
  id: "jsonrpc/unknown-method-code",
  title: "The error for an unknown method has the code -32601",
  fix: "Look the method up before validating its params, and answer with -32601 when there is none.",
  clauses: [
    // JSON-RPC assigns the code without a MUST, and the modern spec expects other codes from legacy servers.
    ...messageClauses("SHOULD", "responses").map((clause) => ({ ...LEGACY, ...clause })),
    { ...MODERN, level: "MUST", at: "schema#methodnotfounderror" },
  ],
  async check({ client }) {
    const reply = await callUnknownMethod(client);
    if (!reply.error) throw new Blocked("an unknown method got no error: see jsonrpc/unknown-method");
    expectError("A request for an unknown method", reply, ERROR.methodNotFound);
  },
});
