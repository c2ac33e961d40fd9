import { Failure, isSuccess, probe, Skip } from "../../harness/api.js";
import { STREAMABLE } from "../shared/http.js";
import { acceptanceFault, statusFor } from "./support/statuses.js";

export default probe({
  id: "http/batch-accepted",
  title: "An accepted batch of only notifications gets 202 with no body",
  fix: "When no element of a batch is a request, answer with status 202 and an empty body, not with an empty array.",
  needs: { transports: STREAMABLE, turn: "harmful" },
  clauses: [
    { since: "2025-03-26", until: "2025-03-26", level: "MUST", at: "basic/transports#sending-messages-to-the-server" },
  ],
  async check({ client }) {
    const cancel = (requestId: number): string =>
      client.compose({ method: "notifications/cancelled", params: { requestId } });
    if (acceptanceFault(await statusFor(client, { method: "POST", body: cancel(900_407) })))
      throw new Skip("a single notification gets no plain 202 either");
    const exchange = await statusFor(client, { method: "POST", body: `[${cancel(900_408)},${cancel(900_409)}]` });
    if (!isSuccess(exchange)) throw new Skip("the server refuses a batch of notifications");
    const fault = acceptanceFault(exchange);
    if (fault) throw new Failure(`A batch of two notifications got ${fault}.`, exchange);
  },
});
