import { Blocked, ERROR, expectError, probe, quote, Skip, subjectOf } from "../../harness/api.js";
import { noneRouted, skipIfDeferred } from "../shared/routing.js";
import { inTime, promptGets, requiredArguments } from "../traffic/samples.js";

export default probe({
  id: "prompts/missing-argument",
  title: "Getting a prompt without a required argument gives error -32602",
  fix: "Check the required arguments first, and answer with JSON-RPC error -32602. If one has a default, do not list it as required.",
  needs: { capability: "prompts", read: true },
  uses: { samples: promptGets },
  clauses: [{ level: "SHOULD", at: "server/prompts#error-handling" }],
  async check(context) {
    const { client, samples, someOf } = context;
    if (noneRouted(samples)) throw new Blocked("prompts/get is not routed: see prompts/get-served");
    const demanding = samples.filter(({ item }) => Object.keys(requiredArguments(item)).length > 0);
    if (demanding.length === 0) throw new Skip("no prompt with a required argument was fetched");

    const tries = demanding.flatMap(({ item, reply: withAll }) => {
      const all = Object.entries(requiredArguments(item));
      return all.map(([omitted]) => ({ item, withAll, omitted, rest: all.filter(([name]) => name !== omitted) }));
    });
    // Some servers check only when there are arguments at all.
    const bare = tries.slice(0, context.hasRoom() ? 1 : 0).map((first) => ({ ...first, rest: undefined }));
    let isJudged = false;
    for (const { item, withAll, omitted, rest } of inTime(context, "required arguments", someOf([...bare, ...tries]))) {
      const reply = await client.request("prompts/get", {
        name: item.name,
        arguments: rest && Object.fromEntries(rest),
      });
      skipIfDeferred(reply);
      if (reply.error && reply.error.code !== ERROR.invalidParams && reply.error.message === withAll.error?.message)
        continue;
      isJudged = true;
      expectError(`Getting ${subjectOf("prompts", item)} without ${quote(omitted)}`, reply, ERROR.invalidParams);
    }
    if (!isJudged) throw new Skip("a prompt fails in the same way with all its arguments");
  },
});
