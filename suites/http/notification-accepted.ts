import { allTraffic, answered, Failure, isSuccess, monitor, traffic } from "../../harness/api.js";
import { methodCarried } from "../shared/events.js";
import { STREAMABLE } from "../shared/http.js";
import { acceptanceFault, methodAccepted, postClauses, usualPost } from "./support/statuses.js";

/** Only a full wait tells a POST that is never answered from one that the checker closed early. */
const notification = traffic({
  name: "a notification",
  needs: { turn: "harmful" },
  async run({ client, someOf }) {
    if (someOf(["a full wait"], 0).length === 0) return;
    const body = client.compose({ method: "notifications/cancelled", params: { requestId: 900_406 } });
    const exchange = await client.open({ method: "POST", body });
    // A server that was only slow has caught up once a later request is served.
    if (exchange.status === undefined && !exchange.failure) await usualPost(client);
    exchange.close();
    if (exchange.status !== undefined || exchange.failure) return;
    throw new Failure("The POST of a notification got no HTTP response within the timeout.", exchange);
  },
});

export default monitor({
  id: "http/notification-accepted",
  title: "An accepted notification or response gets 202 with no body",
  fix: "Answer a POST that holds no request with status 202 and an empty body, or refuse it with an error status.",
  needs: { transports: STREAMABLE },
  uses: { allTraffic, notification },
  clauses: postClauses("MUST"),
  idle: "the server accepted no notification or response",
  watch: ({ pass, fail }) => ({
    exchange(exchange) {
      const { purpose, carries } = exchange;
      if (purpose !== "message" || carries?.intent?.unreadable || !isSuccess(exchange)) return;
      if (methodAccepted(exchange) || Array.isArray(carries?.value)) return;
      const fault = acceptanceFault(exchange);
      if (!fault) return pass();
      const method = methodCarried(exchange);
      if (method !== undefined)
        fail(answered("notification", exchange), `The notification ${method} got ${fault}.`, exchange);
      else fail(answered("response", exchange), `The client's response got ${fault}.`, exchange);
    },
  }),
});
