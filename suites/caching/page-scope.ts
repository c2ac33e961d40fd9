import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";

export default monitor({
  id: "caching/page-scope",
  title: "All pages of a list have the same cacheScope",
  fix: 'Choose the scope for the whole list: "private" if any page depends on the caller.',
  idle: "no list had a second page",
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "server/utilities/caching#interaction-with-pagination" }],
  watch({ pass, fail }) {
    const scopeBefore = new Map<string, string>();
    return {
      result(reply) {
        const { method, params } = reply.request;
        const { cacheScope, nextCursor } = reply.result;
        if (cacheScope !== "public" && cacheScope !== "private") return;
        const before = scopeBefore.get(JSON.stringify([method, params.cursor]));
        if (typeof nextCursor === "string") scopeBefore.set(JSON.stringify([method, nextCursor]), cacheScope);
        if (before === cacheScope) pass();
        else if (before)
          fail(method, `A page of ${method} is "${cacheScope}", but the page before it was "${before}".`, reply);
      },
    };
  },
});
