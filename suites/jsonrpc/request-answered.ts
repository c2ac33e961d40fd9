import { review } from "../../harness/rule.js";

export default review({
  id: "jsonrpc/request-answered",
  title: "Every request gets a response",
  fix: "Catch a handler's failure and answer with an error, and read every line of a chunk. If the server is only slow, raise --timeout.",
  clauses: [
    { until: "2024-11-05", level: "MUST", at: "basic/messages#responses" },
    { since: "2025-03-26", level: "MUST", at: "basic/index#messages" },
  ],
  check({ record, fail }) {
    for (const { subject, loss, onlyWhenPipelined } of record.unanswered) {
      const when = onlyWhenPipelined
        ? " It answers the same requests one at a time, but not when several are open at once."
        : "";
      fail(subject, loss.message + when, loss);
    }
  },
});
