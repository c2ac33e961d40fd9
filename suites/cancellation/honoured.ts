import {
  answered,
  askedForInput,
  callRequest,
  probe,
  quote,
  Skip,
  succeeded,
  Unanswered,
  type Call,
  type Client,
  type Message,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isProgress, tokenOf, utilityClauses } from "../shared/progress.js";

/** What comes this soon may have crossed the cancellation. */
const RACE_MS = 250;
const LEAST_RUN_MS = 2 * RACE_MS;

function reportsOn(request: Call, message: Message): boolean {
  return isProgress(message) && message.params.progressToken === tokenOf(request);
}

/** Cancels a running call, and gives what the server went on to send for it, its response before any progress. */
async function cancel(client: Client, request: Call, remainingMs: number): Promise<Message | undefined> {
  const { connection } = client;
  let raceEndsAt = Infinity;
  let late: Message | undefined;
  const stop = connection.observe((_frame, messages) => {
    if (performance.now() > raceEndsAt) late ??= messages.find((message) => reportsOn(request, message));
  });
  const cancelledAt = performance.now();
  client.notify("notifications/cancelled", { requestId: request.body.id, reason: "The user stopped it" });
  const ending = connection
    .replyTo(request, remainingMs + connection.graceMs)
    .then((answer) => ({ answer, afterMs: performance.now() - cancelledAt }));
  try {
    await client.sync();
    raceEndsAt = performance.now() + RACE_MS;
    const { answer, afterMs } = await ending;
    if (answer instanceof Unanswered) return late;
    // The same call succeeded before, so a failure answers the cancellation.
    if (afterMs > RACE_MS || !succeeded(answer)) return answer;
    throw new Skip("the call finished before it could be cancelled");
  } finally {
    stop();
  }
}

export default probe({
  id: "cancellation/honoured",
  title: "A cancelled call gets no response and no further progress",
  fix: "On notifications/cancelled, stop the work and send nothing more for that request, not even an error.",
  needs: { capability: "tools", call: true },
  // The modern transports forbid further messages, but this page lets a server ignore what it cannot cancel.
  clauses: utilityClauses("SHOULD", "cancellation#behavior-requirements"),
  async check({ client, revision, transport, settings, fail, calls }) {
    if (eraOf(revision) === "modern" && transport !== "stdio")
      throw new Skip("cancelling closes the stream, so nothing more can be seen");
    const [slow] = calls
      .filter((outcome) => succeeded(outcome.last) && !askedForInput(outcome))
      .map(({ call, afterProgressMs = 0 }) => ({ call, afterProgressMs }))
      .filter(({ afterProgressMs }) => afterProgressMs >= LEAST_RUN_MS)
      .sort((a, b) => a.afterProgressMs - b.afterProgressMs);
    if (!slow) throw new Skip("no tool reported progress and ran long enough to be cancelled");

    const request = client.start("tools/call", ...callRequest(client, slow.call));
    const answers = (message: Message): boolean => message.kind === "reply" && message.request === request;
    const first = await client.waitFor(
      (message) => reportsOn(request, message) || answers(message),
      settings.timeoutMs,
    );
    if (!first || client.connection.replyIfAny(request))
      throw new Skip("the call finished before it could be cancelled");

    const sent = await cancel(client, request, slow.afterProgressMs);
    if (!sent) return;
    // Only a failure in answer shows that the call could be cancelled. Modern stdio forbids further messages anyway.
    const stopped = sent.kind === "reply" && !succeeded(sent);
    if (!stopped && eraOf(revision) === "legacy")
      throw new Skip("the call ran on, as one that cannot be cancelled may");
    const subject = `tool ${quote(slow.call.name, 200)}`;
    const what = sent.kind === "reply" ? "responded to it" : "went on reporting its progress";
    const event = { kind: "event", text: "the checker cancelled the call at its first progress" } as const;
    fail(
      answered(subject, sent),
      `After a running call of ${subject} was cancelled, the server ${what}.`,
      request,
      event,
      sent.frame,
    );
  },
});
