import { answered, describeReply, LIST_KINDS, LISTS, probe } from "../../harness/api.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";

export default probe({
  id: "jsonrpc/accepts-meta",
  title: "A request is not refused for carrying a progress token in _meta",
  fix: "Allow _meta in the params of every method, and ignore the keys that the server has no use for.",
  // A strict parser may die of it, and listing again would renew cursors that other rules are testing.
  needs: { turn: "harmful" },
  clauses: [
    { ...LEGACY, level: "COMPAT", at: "basic/utilities/progress#progress-flow" },
    { ...MODERN, level: "COMPAT", at: "basic/patterns/progress#progress-flow" },
  ],
  async check({ client, someOf, fail }) {
    const lists = LIST_KINDS.map((kind) => LISTS[kind]).filter(({ capability }) => client.declares(capability));
    const methods = new Set([client.harmlessMethod, ...lists.map(({ method }) => method)]);
    // Hosts use both types of token.
    const tries = [
      ...[...methods].slice(methods.size > 1 ? 1 : 0).map((method, index) => ({ method, token: 900_100 + index })),
      { method: client.harmlessMethod, token: "mcp-conformance-token" },
    ];
    const attempt = async (method: string, progressToken: string | number): Promise<void> => {
      const reply = await client.request(method, { _meta: { progressToken } });
      if (!reply.error || (await client.request(method)).error) return;
      fail(
        answered(method, reply),
        `With a progress token in _meta, ${method} got ${describeReply(reply)}; without, a result.`,
        reply,
      );
    };
    await Promise.all(someOf(tries).map(({ method, token }) => attempt(method, token)));
  },
});
