import { allTraffic, monitor } from "../../harness/api.js";
import { formatPath } from "../../schemas/protocol.js";

export default monitor({
  id: "meta/result-shape",
  title: "A result's _meta matches the schema",
  fix: "Make _meta an object, or leave it out. The serverInfo in it needs a name and a version, both strings.",
  idle: "no result had _meta",
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "MUST", at: "basic/messages#responses" },
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/index#responses" },
    { since: "2025-06-18", level: "MUST", at: "schema#result" },
  ],
  watch: ({ protocol, pass, fail }) => ({
    result(reply) {
      const { _meta, resultType } = reply.result;
      if (_meta !== undefined) pass();
      // The rest of the result may be huge, and has been validated by its own rule.
      for (const { path, message } of protocol.checkResult(reply.request, { _meta, resultType })) {
        if (path[0] !== "_meta") continue;
        const { method } = reply.request;
        const field = formatPath(path.filter((step) => typeof step === "string"));
        fail(`${method} ${field}`, `In the ${method} result, ${formatPath(path)} ${message}.`, reply);
      }
    },
  }),
});
