import { allTraffic, monitor, paramsIn, quote } from "../../harness/api.js";
import { elicitationsIn } from "../shared/asks.js";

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
  watch({ protocol, pass, fail }) {
    const asked = new Set<unknown>();
    return {
      message(message) {
        if (message.kind === "request") asked.add(message.params.elicitationId);
        for (const { params } of elicitationsIn(message)) asked.add(params.elicitationId);
        const id = paramsIn(protocol, "notifications/elicitation/complete", message)?.elicitationId;
        if (id === undefined) return;
        if (asked.has(id)) pass();
        else
          fail(
            "",
            `The server reported the elicitation ${quote(id)} complete, which it never sent to this client.`,
            message,
          );
      },
    };
  },
});
