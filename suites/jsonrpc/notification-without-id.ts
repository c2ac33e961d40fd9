import { allTraffic, monitor, quote } from "../../harness/api.js";
import { messageClauses, namesNotification, watchEnvelopes } from "./support/envelope.js";

export default monitor({
  id: "jsonrpc/notification-without-id",
  title: "A notification from the server has no id",
  fix: "Leave the id member out of notifications; null counts as an id.",
  uses: { allTraffic },
  clauses: messageClauses("MUST", "notifications"),
  idle: "the server sent no notification",
  watch: (context) =>
    watchEnvelopes(context, namesNotification, ({ body }) =>
      "id" in body ? `should be a notification, but has the id ${quote(body.id)}` : undefined,
    ),
});
