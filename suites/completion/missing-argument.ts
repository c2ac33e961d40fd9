import { ERROR, expectError } from "../../harness/expect.js";
import { Skip } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { blockIfUnrouted, COMPLETE, NOTHING_TO_COMPLETE, sampleCompletions } from "../shared/completions.js";

export default probe({
  id: "completion/missing-argument",
  title: "A completion request without its argument gives error -32602",
  fix: "Validate the params before using them, and answer with JSON-RPC error -32602.",
  needs: { capability: "completions", read: true, turn: "harmful" },
  failsOnSilence: true,
  clauses: [{ since: "2025-03-26", level: "SHOULD", at: "server/utilities/completion#error-handling" }],
  async check({ client }) {
    // A server that dies of the valid request too is not to be blamed again here.
    const [valid] = await sampleCompletions(client);
    if (!valid) throw new Skip(NOTHING_TO_COMPLETE);
    const reply = await client.request(
      COMPLETE,
      { ref: valid.item.ref },
      { faulty: `a ${COMPLETE} without an argument` },
    );
    await blockIfUnrouted(client, reply);
    expectError(`A ${COMPLETE} without an argument`, reply, ERROR.invalidParams);
  },
});
