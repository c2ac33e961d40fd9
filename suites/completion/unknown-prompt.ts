import { ERROR, expectError, probe, Skip } from "../../harness/api.js";
import { blockIfUnrouted, COMPLETE, completions, UNKNOWN_PROMPT } from "../traffic/completions.js";

export default probe({
  id: "completion/unknown-prompt",
  title: "Completing an argument of an unknown prompt gives error -32602",
  fix: "Answer with JSON-RPC error -32602 when no prompt has the name in ref.",
  needs: { capability: "completions", read: true },
  uses: { completions },
  clauses: [{ since: "2025-03-26", level: "SHOULD", at: "server/utilities/completion#error-handling" }],
  async check({ client, completions }) {
    if (!client.declares("prompts")) throw new Skip("prompts is not declared");
    const reply = await client.request(COMPLETE, UNKNOWN_PROMPT);
    blockIfUnrouted(reply, completions);
    expectError("Completing an argument of an unknown prompt", reply, ERROR.invalidParams);
  },
});
