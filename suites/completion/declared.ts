import { Blocked, Failure, keepUnanswered, LIMITS, probe, Skip, Unanswered } from "../../harness/api.js";
import { completable, COMPLETE, completedBy, NOTHING_TO_COMPLETE, valuesOffered } from "../traffic/completions.js";
import { isUnrouted } from "../shared/served.js";

export default probe({
  id: "completion/declared",
  title: "A server that offers completions declares them",
  fix: 'Add "completions": {} to the capabilities. Without it, clients never ask.',
  needs: { read: true, turn: "harmful" },
  clauses: [{ since: "2025-03-26", level: "MUST", at: "server/utilities/completion#capabilities" }],
  async check({ client }) {
    if (client.declares("completions")) return;
    if (!client.greeting.reply?.result) throw new Blocked("server/discover fails: see discover/implemented");
    const asks = await completable(client);
    if (asks.length === 0) throw new Skip(NOTHING_TO_COMPLETE);
    for (const params of asks.slice(0, LIMITS.samples)) {
      const request = client.start(COMPLETE, params, { faulty: "a completion request without the capability" });
      const reply = await client.replyIfAny(request).catch(keepUnanswered);
      if (!reply || reply instanceof Unanswered || isUnrouted(reply)) return;
      // Some SDKs answer with no values by default, which is no support.
      if (valuesOffered(client, reply).length === 0) continue;
      throw new Failure(`The server completes ${completedBy(reply)}, but does not declare completions.`, reply);
    }
  },
});
