import { describeReply } from "../../harness/expect.js";
import { Blocked, Failure, Skip, Unanswered } from "../../harness/outcomes.js";
import { probe } from "../../harness/rule.js";
import { NamedFailure } from "../../harness/subject.js";
import { MODERN } from "../../schemas/revisions.js";
import { openSubscriptions } from "../shared/listen.js";

export default probe({
  id: "subscriptions/concurrent",
  title: "Two subscriptions can be open at once",
  fix: "Keep each subscription under the id of its request, so that a new one neither replaces an earlier one nor is refused.",
  needs: { turn: "ordered" },
  // A client is allowed several, yet a server is allowed to end any of them.
  clauses: [
    {
      ...MODERN,
      level: "SHOULD",
      at: "basic/patterns/subscriptions#multiple-concurrent-subscriptions",
      basis: "conflicting-texts",
    },
  ],
  async check({ client }) {
    const [first, second] = await openSubscriptions(client);
    if (!second || second.opening instanceof Unanswered) {
      throw new Blocked("a subscription was not acknowledged: see subscriptions/acknowledged");
    }
    const { opening, closing } = second;
    if (opening.kind === "reply" && opening.error) {
      throw new Failure(`With one subscription open, a second got ${describeReply(opening)}.`, opening);
    }
    if (!first.closing) return;
    if (closing) throw new Skip("the server ends each subscription at once");
    throw new NamedFailure(
      "the first ended",
      "The server ended the first subscription and kept the second.",
      second.request,
      first.closing,
    );
  },
});
