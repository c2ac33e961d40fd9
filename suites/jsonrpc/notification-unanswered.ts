import {
  allTraffic,
  cut,
  declares,
  monitor,
  NO_SUCH_NAME,
  traffic,
  type Call,
  type JsonObject,
  type Message,
} from "../../harness/api.js";
import { messageClauses } from "./support/envelope.js";
import { StrayTracker } from "./support/strays.js";

const notifications = traffic({
  name: "the notifications",
  needs: { turn: "ordered" },
  async run({ client, someOf }) {
    const sent: [string, JsonObject?][] = [
      [`notifications/${NO_SUCH_NAME}`],
      [NO_SUCH_NAME],
      ["notifications/cancelled", { requestId: 900_404, reason: "The user stopped it" }],
    ];
    if (declares(client.connection.clientCapabilities, "roots.listChanged"))
      sent.push(["notifications/roots/list_changed"]);
    const tried = someOf(sent, 0);
    for (const [method, params] of tried) {
      client.notify(method, params);
      // The round trip after each one shows which of them a response is for, where no POST of its own does.
      if (!client.connection.http || client.http.sse || client.isConfirming) await client.sync();
    }
    if (tried.length > 0 && !client.isSynced) await client.sync();
  },
});

export default monitor({
  id: "jsonrpc/notification-unanswered",
  title: "A notification gets no response",
  fix: "Send nothing for a message that has no id, even when its method is unknown or its handler fails.",
  uses: { allTraffic, notifications },
  clauses: messageClauses("MUST", "notifications"),
  idle: "the client sent no notification",
  watch({ pass, fail }) {
    const strays = new StrayTracker();
    const suspects = new Map<string, { notification: Call; response: Message; rivals: Set<Call> }>();
    return {
      clientMessage(message) {
        strays.sent(message);
        if (message.kind === "notification") pass();
      },
      message(message) {
        const origin = strays.received(message);
        if (origin?.of === "notification")
          suspects.set(cut(origin.notification.method, 80), { ...origin, response: message });
        for (const [method, { notification, response, rivals }] of suspects) {
          if (message.kind === "reply") rivals.delete(message.request);
          if (rivals.size > 0) continue;
          fail(method, `The server responded to the notification ${method}.`, notification, response.frame);
          suspects.delete(method);
        }
      },
    };
  },
});
