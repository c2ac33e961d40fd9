import { answered, describeReply, probe } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { repeats } from "../traffic/methods.js";

export default probe({
  id: "jsonrpc/accepts-meta",
  title: "A request is not refused for carrying a progress token in _meta",
  fix: "Allow _meta in the params of every method, and ignore the keys that the server has no use for.",
  // A strict parser may die of it, and listing again would renew cursors that other rules are testing.
  needs: { turn: "harmful" },
  uses: { repeats },
  clauses: [
    { ...LEGACY, level: "COMPAT", at: "basic/utilities/progress#progress-flow" },
    { ...MODERN, level: "COMPAT", at: "basic/patterns/progress#progress-flow" },
  ],
  async check({ client, repeats: withTokens, fail }) {
    for (const { method, params, reply: first } of withTokens) {
      if (!first.error || method === "tools/call") continue;
      // Once more with the usual id, so that the token is the only cause.
      const reply = await client.request(method, first.request.params);
      if (!reply.error || (await client.request(method, params)).error) continue;
      fail(
        answered(method, reply),
        `With a progress token in _meta, ${method} got ${describeReply(reply)}; without, a result.`,
        reply,
      );
    }
  },
});
