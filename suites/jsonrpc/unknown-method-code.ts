import { Blocked, ERROR, expectError, probe } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { messageClauses } from "./support/envelope.js";
import { describeUnknown, unknownMethods } from "../traffic/unknown-method.js";

export default probe({
  id: "jsonrpc/unknown-method-code",
  title: "The error for an unknown method has the code -32601",
  fix: "Look the method up before validating its params, and answer with -32601 when there is none.",
  uses: { replies: unknownMethods },
  clauses: [
    // JSON-RPC assigns the code without a MUST, and the modern spec expects other codes from legacy servers.
    ...messageClauses("SHOULD", "responses").map((clause) => ({ ...LEGACY, ...clause })),
    { ...MODERN, level: "MUST", at: "schema#methodnotfounderror" },
  ],
  check({ replies }) {
    if (replies.some(({ error }) => !error))
      throw new Blocked("an unknown method got no error: see jsonrpc/unknown-method");
    for (const reply of replies) expectError(describeUnknown(reply), reply, ERROR.methodNotFound);
  },
});
