import { answered, keepUnanswered, NO_SUCH_NAME, probe } from "../../harness/api.js";
import { describeLoss } from "../traffic/mishap.js";
import { utilityClauses } from "../shared/progress.js";

export default probe({
  id: "cancellation/invalid-ignored",
  title: "Cancelling a finished or unknown request does no harm",
  fix: "Look the id up among the running requests, and do nothing if it is missing or not there.",
  needs: { turn: "harmful" },
  clauses: utilityClauses("SHOULD", "cancellation#error-handling"),
  async check({ client, fail }) {
    const { request } = await client.request(client.harmlessMethod);
    const cancellations = {
      "a finished request": request.body.id,
      "an unknown request": NO_SUCH_NAME,
      "no request": undefined,
    };
    for (const [kind, requestId] of Object.entries(cancellations)) {
      const faulty = requestId === undefined ? "a cancellation without a requestId" : undefined;
      client.notify("notifications/cancelled", { requestId }, faulty);
      const loss = await client.sync().catch(keepUnanswered);
      if (loss)
        return fail(
          answered(kind, loss),
          `After a cancellation that names ${kind}, the server ${describeLoss(loss)}.`,
          loss,
        );
    }
  },
});
