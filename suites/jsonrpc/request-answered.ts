import { allTraffic, answered, review } from "../../harness/api.js";

export default review({
  id: "jsonrpc/request-answered",
  title: "Every request gets a response",
  fix: "Catch a handler's failure and answer with an error, ignore unknown notifications, read every line of a chunk, and write one message at a time. If the server is only slow, raise --timeout.",
  uses: { allTraffic },
  clauses: [
    { until: "2024-11-05", level: "MUST", at: "basic/messages#responses" },
    { since: "2025-03-26", level: "MUST", at: "basic/index#messages" },
  ],
  check({ record, fail }) {
    for (const { subject, loss, onlyBeside } of record.unanswered) {
      const when = onlyBeside
        ? " It answers the same requests one at a time, but not when several are open at once."
        : "";
      const others = onlyBeside?.filter((frame) => frame !== loss.request.frame) ?? [];
      fail(answered(subject, loss), loss.message + when, ...others, loss);
    }
  },
});
