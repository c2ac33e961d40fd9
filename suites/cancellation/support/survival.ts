import { answered, keepUnanswered, type Clause, type ProbeContext } from "../../../harness/api.js";
import { describeLoss } from "../../traffic/mishap.js";

/** Sends a cancellation for each id, and fails at the first that stops the server. The keys say what each names. */
export async function expectSurvival(
  { client, fail }: ProbeContext<Clause>,
  ids: Record<string, unknown>,
): Promise<void> {
  for (const [kind, requestId] of Object.entries(ids)) {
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
}
