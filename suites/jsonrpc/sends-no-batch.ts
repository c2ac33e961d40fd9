import { allTraffic, monitor } from "../../harness/api.js";

export default monitor({
  id: "jsonrpc/sends-no-batch",
  title: "The server sends no batch in a revision that has none",
  fix: "Send each message by itself, not in a JSON array, unless 2025-03-26 was negotiated.",
  uses: { allTraffic },
  clauses: [
    // It adopts all of JSON-RPC, which has batches, but its schema has none.
    { until: "2024-11-05", level: "SHOULD", at: "basic/messages" },
    { since: "2025-06-18", level: "MUST", at: "basic/index#messages" },
  ],
  watch({ revision, pass, fail }) {
    let invited = false;
    return {
      clientMessage: ({ frame }) => void (invited ||= Array.isArray(frame.value)),
      message({ kind, frame }) {
        const answersBatch = invited && (kind === "reply" || kind === "stray");
        if (!Array.isArray(frame.value) || answersBatch) pass();
        else fail("", `The server sent an array of messages, which the schema of ${revision} does not allow.`, frame);
      },
    };
  },
});
