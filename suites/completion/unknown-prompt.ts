import { ERROR, expectError } from "../../harness/expect.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { blockIfUnrouted, COMPLETE, UNKNOWN_PROMPT } from "../shared/completions.js";

export default probe({
  id: "completion/unknown-prompt",
  title: "Completing an argument of an unknown prompt gives error -32602",
  fix: "Answer with JSON-RPC error -32602 when no prompt has the name in ref.",
  needs: { capability: "completions", read: true },
  clauses: [{ since: "2025-03-26", level: "SHOULD", at: "server/utilities/completion#error-handling" }],
  async check({ client }) {
    if (!client.declares("prompts")) throw new Skip("prompts is not declared");
    const reply = await client.request(COMPLETE, UNKNOWN_PROMPT);
    await blockIfUnrouted(client, reply);
    expectError("Completing an argument of an unknown prompt", reply, ERROR.invalidParams);
  },
});
