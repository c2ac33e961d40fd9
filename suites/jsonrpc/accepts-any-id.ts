import { narrowed, probe } from "../../harness/api.js";
import { garblesNonAsciiId, HARDEST_IDS, idTrial, UNUSUAL_IDS } from "../traffic/ids.js";
import { usualReply } from "../traffic/mishap.js";
import { messageClauses } from "./support/envelope.js";

export default probe({
  id: "jsonrpc/accepts-any-id",
  title: "A request is answered whichever string or integer its id is",
  fix: 'Keep the id as the JSON value that it came as, and test for its presence, since 0 and "" are ids too.',
  needs: { turn: "harmful" },
  uses: { usualReply, tryId: idTrial },
  clauses: messageClauses("MUST", "requests"),
  async check({ tryId, someOf, transport, fail }) {
    if (transport !== "stdio" && (await allServed(someOf(HARDEST_IDS), tryId))) return;
    // One at a time, so that a response with a damaged id can only be meant for that request.
    for (const [shape, id] of UNUSUAL_IDS) {
      const mishap = await tryId(id);
      const leftToUtf8Rule = mishap?.stray && garblesNonAsciiId(mishap.stray);
      if (!mishap || leftToUtf8Rule) continue;
      fail(
        narrowed(shape, mishap.kind),
        `Given a request with ${shape}, the server ${mishap.what}.`,
        ...mishap.exhibits,
      );
      if (mishap.kind === "fatal") return;
    }
  },
});

async function allServed(ids: (string | number)[], tryId: (id: string | number) => Promise<unknown>): Promise<boolean> {
  for (const id of ids) if (await tryId(id)) return false;
  return true;
}
