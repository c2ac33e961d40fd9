import { allTraffic, dig, monitor, objectsIn, quote } from "../../harness/api.js";

export default monitor({
  id: "input/completion-id",
  title: "An elicitation is reported complete only to the client that was asked",
  fix: "Send notifications/elicitation/complete on the connection that got the elicitation, with its elicitationId.",
  idle: "no elicitation was reported complete",
  uses: { allTraffic },
  clauses: [
    {
      since: "2025-11-25",
      until: "2025-11-25",
      level: "MUST",
      at: "client/elicitation#completion-notifications-for-url-mode-elicitation",
    },
  ],
  watch({ pass, fail }) {
    const asked = new Set<unknown>();
    return {
      message(message) {
        if (message.kind === "request") asked.add(message.params.elicitationId);
        if (message.kind === "reply")
          for (const { elicitationId } of objectsIn(dig(message.error?.data, "elicitations"))) asked.add(elicitationId);
        if (message.kind !== "notification" || message.method !== "notifications/elicitation/complete") return;
        const id = message.params.elicitationId;
        if (asked.has(id)) pass();
        else if (typeof id === "string")
          fail(
            "",
            `The server reported the elicitation ${quote(id)} complete, which it never sent to this client.`,
            message,
          );
      },
    };
  },
});
