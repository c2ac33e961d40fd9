import { Blocked, Failure, probe, Unanswered } from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { tryFaulty } from "../shared/modern.js";
import { claimsSuccess, unknownTool } from "../traffic/unknown-tool.js";

export default probe({
  id: "tools/name-required",
  title: "A tools/call without a name is reported as an error",
  fix: "Check that params.name is a string, and answer with error -32602 when it is not.",
  needs: { capability: "tools", turn: "harmful" },
  uses: { unknownTool },
  clauses: [{ level: "COMPAT", at: "server/tools#error-handling" }],
  async check({ client, unknownTool, someOf }) {
    if (claimsSuccess(unknownTool)) throw new Blocked("any name succeeds: see tools/unknown-tool");
    const reply = await client.request("tools/call", { arguments: {} }, { faulty: "a tools/call without a name" });
    if (claimsSuccess(reply)) throw new Failure("A tools/call without a name got a result without isError.", reply);
    // A modern request has params for its _meta. Silence here is jsonrpc/request-answered's finding.
    if (eraOf(client.revision) === "modern") return;
    for (const method of someOf(["tools/call"], 0)) {
      const bare = await tryFaulty(client, method, undefined, "a tools/call without params");
      if (bare instanceof Unanswered) throw bare;
      if (claimsSuccess(bare)) throw new Failure("A tools/call without params got a result without isError.", bare);
    }
  },
});
