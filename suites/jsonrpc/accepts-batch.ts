import { narrowed, probe, type Call } from "../../harness/api.js";
import { mishapOf, usualReply } from "../traffic/mishap.js";

export default probe({
  id: "jsonrpc/accepts-batch",
  title: "Every request in a batch is answered",
  fix: "Handle each element of a JSON array as a message, or stop accepting 2025-03-26, the one revision with batches.",
  needs: { turn: "harmful" },
  uses: { usualReply },
  clauses: [{ since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/index#batching" }],
  async check({ client, fail }) {
    const request = (): string => client.compose({ method: client.harmlessMethod, id: client.connection.nextId() });
    const cancel = { method: "notifications/cancelled", params: { requestId: 900_405 } };
    // A server that dies of the notification alone is not to be blamed for the batch.
    client.notify(cancel.method, cancel.params);
    await client.sync();

    let plain: Call[] = [];
    let mixed: Call[] = [];
    // Responses may come one by one: JSON-RPC only recommends an array, and both transports allow either.
    const send = (): Call[] => {
      plain = client.sendRaw(`[${request()},${request()}]`);
      return (mixed = client.sendRaw(`[${request()},${request()},${client.compose(cancel)}]`));
    };
    const mishap = await mishapOf(client, send);
    // Slow is not silent: results count for as long as the connection lasts.
    return () => {
      const served = (batch: Call[]): boolean =>
        batch.every((call) => call.kind !== "request" || client.connection.replyIfAny(call)?.result);
      if (!mishap || (served(mixed) && mishap.kind !== "fatal")) return;
      const hint = served(plain) && !served(mixed) ? " Without the notification, it answers the same batch." : "";
      const message = `Given a batch of two requests and a notification, the server ${mishap.what}.${hint}`;
      fail(narrowed("", mishap.kind), message, ...mishap.exhibits);
    };
  },
});
