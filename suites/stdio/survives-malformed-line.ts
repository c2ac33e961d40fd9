import { answered, keepUnanswered, probe } from "../../harness/api.js";
import { describeLoss } from "../traffic/mishap.js";
import { framingClauses } from "./support/stdio.js";

/** None has an id that a server could salvage and answer. */
const LINES = {
  "a line that is not JSON": "mcp-conformance: this is not JSON",
  "a line of unfinished JSON": '{"jsonrpc":"2.0","method":',
  "a line of JSON that is no object": "null",
  "an object that is no message": '{"jsonrpc":"2.0"}',
  "a blank line": "",
};

export default probe({
  id: "stdio/survives-malformed-line",
  title: "The server carries on after a malformed line",
  fix: "Catch the failure for each line, answer with error -32700 or -32600 or not at all, and read the next line.",
  needs: { transports: ["stdio"], turn: "harmful" },
  clauses: framingClauses("COMPAT"),
  async check({ client, fail }) {
    await client.sync();
    for (const [kind, line] of Object.entries(LINES)) {
      client.sendRaw(line, kind);
      const loss = await client.sync().catch(keepUnanswered);
      if (loss) return fail(answered(kind, loss), `After ${kind}, the server ${describeLoss(loss)}.`, loss);
    }
  },
});
