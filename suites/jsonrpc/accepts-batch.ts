import { isSuccess, narrowed, probe, type Call, type Client, type Reply } from "../../harness/api.js";
import { mishapOf, usualReply } from "../traffic/mishap.js";
import { unknownMethod } from "../traffic/unknown-method.js";

export default probe({
  id: "jsonrpc/accepts-batch",
  title: "Every request in a batch is answered",
  fix: "Handle each element of a JSON array as a message, or stop accepting 2025-03-26, the one revision with batches.",
  needs: { turn: "harmful" },
  uses: { usualReply, unknown: () => unknownMethod },
  clauses: [{ since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/index#batching" }],
  async check({ client, unknown, fail }) {
    const request = (): string => client.compose({ method: client.harmlessMethod, id: client.connection.nextId() });
    const cancel = { method: "notifications/cancelled", params: { requestId: 900_405 } };
    // A server that dies of the notification alone is not to be blamed for the batch.
    client.notify(cancel.method, cancel.params);
    await client.sync();

    const notification = client.compose(cancel);
    let plain: Call[] = [];
    let mixed: Call[] = [];
    // Responses may come one by one: JSON-RPC only recommends an array, and both transports allow either.
    const send = (): Call[] => {
      plain = client.sendRaw(`[${request()},${request()}]`);
      return (mixed = client.sendRaw(`[${[notification, request(), notification, request(), notification].join()}]`));
    };
    const mishap = await mishapOf(client, send);
    const odd = mishap ? [] : await oddBatches(client, request, await unknown().catch(() => undefined));
    const { connection } = client;
    // Slow is not silent: results count for as long as the connection lasts.
    return () => {
      const served = (batch: Call[]): boolean =>
        batch.every((call) => call.kind !== "request" || connection.replyIfAny(call)?.result);
      for (const { what, calls } of odd) {
        const lost = calls.find((call) => !connection.replyIfAny(call));
        if (lost) fail(what, `Given ${what}, the server sent no response to ${lost.method}.`, lost);
      }
      if (!mishap || (served(mixed) && mishap.kind !== "fatal")) return;
      const hint = served(plain) && !served(mixed) ? " Without the notifications, it answers the same batch." : "";
      const message = `Given a batch of two requests between notifications, the server ${mishap.what}.${hint}`;
      fail(narrowed("", mishap.kind), message, ...mishap.exhibits);
    };
  },
});

/** An HTTP error status for an unknown method would be that of its whole batch. */
async function oddBatches(client: Client, request: () => string, unknown: Reply | undefined) {
  const batches = new Map([["a batch of one request", [request()]]]);
  if (unknown?.error && (!unknown.frame.http || isSuccess(unknown.frame.http))) {
    const failing = client.compose({
      method: unknown.request.method,
      id: client.connection.nextId(),
    });
    batches.set("a batch whose first request fails", [failing, request()]);
  }
  const sent = [...batches].map(([what, requests]) => ({ what, calls: client.sendRaw(`[${requests.join()}]`) }));
  await Promise.all(sent.flatMap(({ calls }) => calls.map((call) => client.replyIfAny(call))));
  return sent;
}
