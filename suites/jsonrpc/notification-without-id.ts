import { quote } from "../../harness/json.js";
import { monitor } from "../../harness/rule.js";
import { messageClauses, namesNotification, watchEnvelopes } from "../shared/envelope.js";

export default monitor({
  id: "jsonrpc/notification-without-id",
  title: "A notification from the server has no id",
  fix: "Leave the id member out of notifications; null counts as an id.",
  clauses: messageClauses("MUST", "notifications"),
  idle: "the server sent no notification",
  watch: (context) =>
    watchEnvelopes(context, namesNotification, ({ body }) =>
      "id" in body ? `should be a notification, but has the id ${quote(body.id)}` : undefined,
    ),
});
