import { allTraffic, isObject, META, monitor } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { isModernRequest } from "../shared/modern.js";

export default monitor({
  id: "meta/server-info",
  title: "Every result names the server in its _meta",
  fix: `Add "${META.serverInfo}": { "name": "…", "version": "…" } to the _meta of every result.`,
  uses: { allTraffic },
  clauses: [{ ...MODERN, level: "SHOULD", at: "basic/index#meta" }],
  watch: ({ revision, pass, fail }) => ({
    result(reply) {
      const { _meta = {} } = reply.result;
      if (!isObject(_meta) || !isModernRequest(reply.request, revision)) return;
      pass();
      const { method } = reply.request;
      if (!(META.serverInfo in _meta))
        fail(method, `The ${method} result has no ${META.serverInfo} in its _meta.`, reply);
    },
  }),
});
