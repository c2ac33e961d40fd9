import { probe } from "../../harness/rule.js";
import { mishapOf } from "../shared/mishap.js";

export default probe({
  id: "jsonrpc/accepts-batch",
  title: "Every request in a batch is answered",
  fix: "Handle each element of a JSON array as a message, or stop accepting 2025-03-26, the one revision with batches.",
  needs: { turn: "harmful" },
  clauses: [{ since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/index#batching" }],
  async check({ client, fail }) {
    const request = (): string => client.compose({ method: client.harmlessMethod, id: client.connection.nextId() });
    const notification = client.compose({ method: "notifications/cancelled", params: { requestId: 900_405 } });
    // Responses may come one by one: JSON-RPC only recommends an array, and both transports allow either.
    const mishap = await mishapOf(client, () => client.sendRaw(`[${request()},${request()},${notification}]`));
    if (mishap)
      fail("", `Given a batch of two requests and a notification, the server ${mishap.what}.`, ...mishap.exhibits);
  },
});
