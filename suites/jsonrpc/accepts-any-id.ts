import { probe } from "../../harness/rule.js";
import { narrowed } from "../../harness/subject.js";
import { messageClauses } from "../shared/envelope.js";
import { garblesNonAsciiId, tryId, UNUSUAL_IDS } from "../shared/ids.js";

export default probe({
  id: "jsonrpc/accepts-any-id",
  title: "A request is answered whichever string or integer its id is",
  fix: 'Keep the id as the JSON value that it came as, and test for its presence, since 0 and "" are ids too.',
  needs: { turn: "harmful" },
  clauses: messageClauses("MUST", "requests"),
  async check({ client, fail }) {
    // One at a time, so that a response with a damaged id can only be meant for that request.
    for (const [shape, id] of UNUSUAL_IDS) {
      const mishap = await tryId(client, id);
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
