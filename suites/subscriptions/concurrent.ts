import { Blocked, describeReply, Failure, NamedFailure, probe, Skip, Unanswered } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { judgeable, subscriptions } from "../traffic/subscriptions.js";

export default probe({
  id: "subscriptions/concurrent",
  title: "Two subscriptions can be open at once",
  fix: "Keep each subscription under the id of its request, so that a new one neither replaces an earlier one nor is refused.",
  uses: { subscriptions },
  // A client is allowed several, yet a server is allowed to end any of them.
  clauses: [
    {
      ...MODERN,
      level: "SHOULD",
      at: "basic/patterns/subscriptions#multiple-concurrent-subscriptions",
      basis: "conflicting-texts",
    },
  ],
  check({ subscriptions }) {
    const [first, second] = judgeable(subscriptions);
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
