import { ERROR, expectError } from "../../harness/expect.js";
import { quote } from "../../harness/json.js";
import { subjectOf } from "../../harness/lists.js";
import { Blocked, Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { requiredArguments, samplePrompts } from "../../harness/samples.js";
import { noneRouted, skipIfDeferred } from "../shared/routing.js";

export default probe({
  id: "prompts/missing-argument",
  title: "Getting a prompt without a required argument gives error -32602",
  fix: "Check the required arguments first, and answer with JSON-RPC error -32602. If one has a default, do not list it as required.",
  needs: { capability: "prompts", read: true },
  clauses: [{ level: "SHOULD", at: "server/prompts#error-handling" }],
  async check({ client }) {
    const samples = await samplePrompts(client);
    if (noneRouted(samples)) throw new Blocked("prompts/get is not routed: see prompts/get-served");
    const demanding = samples.filter(({ item }) => Object.keys(requiredArguments(item)).length > 0);
    if (demanding.length === 0) throw new Skip("no prompt with a required argument was fetched");

    for (const { item, reply: withAll } of demanding) {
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
