import { Blocked, ERROR, expectError, probe, quote, Skip, subjectOf } from "../../harness/api.js";
import { noneRouted, skipIfDeferred } from "../shared/routing.js";
import { promptGets, requiredArguments } from "../traffic/samples.js";

export default probe({
  id: "prompts/missing-argument",
  title: "Getting a prompt without a required argument gives error -32602",
  fix: "Check the required arguments first, and answer with JSON-RPC error -32602. If one has a default, do not list it as required.",
  needs: { capability: "prompts", read: true },
  uses: { samples: promptGets },
  clauses: [{ level: "SHOULD", at: "server/prompts#error-handling" }],
  async check({ client, samples, someOf }) {
    if (noneRouted(samples)) throw new Blocked("prompts/get is not routed: see prompts/get-served");
    const demanding = samples.filter(({ item }) => Object.keys(requiredArguments(item)).length > 0);
    if (demanding.length === 0) throw new Skip("no prompt with a required argument was fetched");

    for (const { item, reply: withAll } of someOf(demanding)) {
      const [[omitted] = [], ...others] = Object.entries(requiredArguments(item));
      const reply = await client.request("prompts/get", { name: item.name, arguments: Object.fromEntries(others) });
      skipIfDeferred(reply);
      if (reply.error && reply.error.code !== ERROR.invalidParams && reply.error.message === withAll.error?.message) {
        throw new Skip("a prompt fails in the same way with all its arguments");
      }
      expectError(`Getting ${subjectOf("prompts", item)} without ${quote(omitted)}`, reply, ERROR.invalidParams);
    }
  },
});
