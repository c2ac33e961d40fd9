import { askedForInput, callRequest, mayRepeat, succeeded, traffic } from "../../harness/api.js";

/** A longer call is waited out only if there is no other. */
const BRIEF_MS = 500;

/**
 * Cancels read-only calls as soon as they are sent, for the monitors to see what follows. A reply may cross the
 * cancellation. Over HTTP the two could arrive in either order, and the spec does not say how the call's POST ends.
 */
export const cancelledCall = traffic({
  name: "the calls that are cancelled at once",
  needs: { call: true },
  async run({ client, calls }) {
    if (client.connection.http) return;
    const plain = calls
      .filter((outcome) => mayRepeat(outcome) && succeeded(outcome.last) && !askedForInput(outcome))
      .sort((a, b) => a.tookMs - b.tookMs)
      .filter(({ tookMs }, index) => index === 0 || tookMs < BRIEF_MS);
    // These are the likeliest to be still running when the cancellation is read.
    const reporting = plain.filter(({ afterProgressMs }) => afterProgressMs !== undefined);
    for (const { call, tookMs } of new Set([...plain.slice(-1), ...reporting.slice(-1)])) {
      const request = client.start("tools/call", ...callRequest(client, call));
      client.notify("notifications/cancelled", { requestId: request.body.id, reason: "The user stopped it" });
      // Work that goes on must not be taken for the next call's.
      await client.waitFor((message) => message.kind === "reply" && message.request === request, 1.5 * tookMs);
      await client.sync();
    }
  },
});
