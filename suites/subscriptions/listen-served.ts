import { Blocked, describeReply, Failure, Missed, probe, Unanswered } from "../../harness/api.js";
import { MODERN } from "../../schemas/revisions.js";
import { judgeable, LISTEN, subscriptions } from "../traffic/subscriptions.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "subscriptions/listen-served",
  title: "A server that declares listChanged or subscribe serves subscriptions/listen",
  fix: "Add a handler for subscriptions/listen, the only way to deliver changes in this revision. Or stop declaring listChanged and subscribe.",
  uses: { subscriptions },
  // No text obliges a server to have the method, but without it the notifications that it should send cannot go out.
  clauses: [{ ...MODERN, level: "SHOULD", at: "server/tools#list-changed-notification" }],
  check({ subscriptions }) {
    const [{ opening }] = judgeable(subscriptions);
    if (opening instanceof Unanswered) {
      if (opening.kind === "refused" && !opening.excuse) throw new Failure(opening.message, opening);
      throw new Blocked(`${LISTEN} got no answer: see subscriptions/acknowledged`);
    }
    if (opening.kind !== "reply" || !opening.error) return;
    const refusal = `${LISTEN} got ${describeReply(opening)}`;
    // Another error may be a limit or an outage, which is legal.
    if (!isUnrouted(opening)) throw new Missed(refusal);
    throw new Failure(`The server declares change notifications, but ${refusal}.`, opening);
  },
});
