import { Blocked, Failure, probe } from "../../harness/api.js";
import { claimsSuccess, unknownTool } from "../traffic/unknown-tool.js";

export default probe({
  id: "tools/name-required",
  title: "A tools/call without a name is reported as an error",
  fix: "Check that params.name is a string, and answer with error -32602 when it is not.",
  needs: { capability: "tools", turn: "harmful" },
  uses: { unknownTool },
  clauses: [{ level: "COMPAT", at: "server/tools#error-handling" }],
  async check({ client, unknownTool }) {
    if (claimsSuccess(unknownTool)) throw new Blocked("any name succeeds: see tools/unknown-tool");
    const reply = await client.request("tools/call", { arguments: {} }, { faulty: "a tools/call without a name" });
    if (claimsSuccess(reply)) throw new Failure("A tools/call without a name got a result without isError.", reply);
  },
});
