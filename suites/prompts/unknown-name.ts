import { Blocked, ERROR, expectError, NO_SUCH_NAME, probe } from "../../harness/api.js";
import { noneRouted, skipIfDeferred } from "../shared/routing.js";
import { promptGets } from "../traffic/samples.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "prompts/unknown-name",
  title: "Getting an unknown prompt gives error -32602",
  fix: "Answer with JSON-RPC error -32602 when no prompt has the name.",
  needs: { capability: "prompts" },
  uses: { samples: promptGets },
  clauses: [{ level: "SHOULD", at: "server/prompts#error-handling" }],
  async check({ client, samples }) {
    const reply = await client.request("prompts/get", { name: NO_SUCH_NAME });
    if (isUnrouted(reply)) {
      if ((await client.list("prompts")).pages.every(isUnrouted)) {
        throw new Blocked("prompts are not served: see prompts/list-served");
      }
      if (noneRouted(samples)) {
        throw new Blocked("prompts/get is not routed: see prompts/get-served");
      }
    }
    skipIfDeferred(reply);
    expectError("Getting an unknown prompt", reply, ERROR.invalidParams);
  },
});
