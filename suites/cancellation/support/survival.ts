import { answered, keepUnanswered, type Clause, type ProbeContext } from "../../../harness/api.js";
import { describeLoss } from "../../traffic/mishap.js";

/** Sends a cancellation for each id, and fails at the first that stops the server. The keys say what each names. */
export async function expectSurvival(
  { client, someOf, fail }: ProbeContext<Clause>,
  ids: Record<string, unknown>,
): Promise<void> {
  const tries = someOf(Object.entries(ids));
  for (const [index, [kind, requestId]] of tries.entries()) {
    const faulty = requestId === undefined ? "a cancellation without a requestId" : undefined;
    client.notify("notifications/cancelled", { requestId }, faulty);
    // Over HTTP one round trip does for all, until a loss has to be put down to one of them.
    if (client.connection.http && !client.isConfirming && index < tries.length - 1) continue;
    const loss = await client.sync().catch(keepUnanswered);
    if (loss)
      return fail(
        answered(kind, loss),
        `After a cancellation that names ${kind}, the server ${describeLoss(loss)}.`,
        loss,
      );
  }
}
