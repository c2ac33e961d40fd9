import { describeReply, Failure, probe } from "../../harness/api.js";
import { COMPLETE, completions, UNKNOWN_PROMPT } from "../traffic/completions.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "completion/served",
  title: "A server that declares completions serves completion/complete",
  fix: "Add a handler for completion/complete, or stop declaring completions.",
  needs: { capability: "completions", read: true },
  uses: { completions },
  clauses: [{ since: "2025-03-26", level: "COMPAT", at: "server/utilities/completion#capabilities" }],
  async check({ client, completions }) {
    const replies = completions.map(({ reply }) => reply);
    const first = replies[0] ?? (await client.request(COMPLETE, UNKNOWN_PROMPT));
    if (![first, ...replies].every(isUnrouted)) return;
    throw new Failure(`completions is declared, but ${COMPLETE} got ${describeReply(first)}.`, first);
  },
});
