import { ERROR, expectError, probe, Skip } from "../../harness/api.js";
import { blockIfUnrouted, COMPLETE, completions, NOTHING_TO_COMPLETE } from "../traffic/completions.js";

export default probe({
  id: "completion/missing-argument",
  title: "A completion request without its argument gives error -32602",
  fix: "Validate the params before using them, and answer with JSON-RPC error -32602.",
  needs: { capability: "completions", read: true, turn: "harmful" },
  failsOnSilence: true,
  uses: { completions },
  clauses: [{ since: "2025-03-26", level: "SHOULD", at: "server/utilities/completion#error-handling" }],
  async check({ client, completions }) {
    const [valid] = completions;
    if (!valid) throw new Skip(NOTHING_TO_COMPLETE);
    const reply = await client.request(
      COMPLETE,
      { ref: valid.item.ref },
      { faulty: `a ${COMPLETE} without an argument` },
    );
    blockIfUnrouted(reply, completions);
    expectError(`A ${COMPLETE} without an argument`, reply, ERROR.invalidParams);
  },
});
