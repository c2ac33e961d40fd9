import { allTraffic, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isModernRequest } from "../shared/modern.js";

export default monitor({
  id: "caching/hints",
  title: "Discovery, lists and reads carry valid caching hints",
  fix: 'Add ttlMs, a whole number from 0 up, and cacheScope, "public" or "private". With 0 and "private", nothing is reused or shared.',
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "MUST", at: "server/utilities/caching#cacheable-results" }],
  watch: ({ protocol, revision, pass, fail }) => ({
    result(reply) {
      if (!isModernRequest(reply.request, revision)) return;
      const { resultType, ttlMs, cacheScope } = reply.result;
      if (ttlMs !== undefined) pass();
      // The schema knows which methods and result types need hints.
      for (const { path, message } of protocol.checkResult(reply.request, { resultType, ttlMs, cacheScope })) {
        const [field] = path;
        if (field !== "ttlMs" && field !== "cacheScope") continue;
        const { method } = reply.request;
        fail(`${method} ${field}`, `In the ${method} result, ${field} ${message}.`, reply);
      }
    },
  }),
});
