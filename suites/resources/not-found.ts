import { ERROR, expectError, NO_SUCH_NAME } from "../../harness/expect.js";
import { probe } from "../../harness/rule.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";

export default probe({
  id: "resources/not-found",
  title: "Reading a missing resource gives the not-found error",
  fix: "Answer with a JSON-RPC error carrying this revision's code, not with a result.",
  needs: { capability: "resources" },
  clauses: [
    { ...LEGACY, level: "SHOULD", at: "server/resources#error-handling", code: ERROR.resourceNotFound },
    { ...MODERN, level: "MUST", at: "server/resources#error-handling", code: ERROR.invalidParams },
  ],
  async check({ client, clause }) {
    const reply = await client.request("resources/read", { uri: `mcp-conformance://missing/${NO_SUCH_NAME}` });
    expectError("Reading a missing resource", reply, clause.code);
  },
});
