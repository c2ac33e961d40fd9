import { allTraffic, declares, monitor } from "../../harness/api.js";
import { OPERATION } from "../shared/negotiation.js";

const NEEDED = new Map([
  ["notifications/tools/list_changed", "tools.listChanged"],
  ["notifications/prompts/list_changed", "prompts.listChanged"],
  ["notifications/resources/list_changed", "resources.listChanged"],
  ["notifications/resources/updated", "resources.subscribe"],
]);

export default monitor({
  id: "capabilities/notification-declared",
  title: "The server announces only the changes that it declared",
  fix: "Set listChanged or subscribe to true in that capability, or do not send the notification.",
  idle: "the server announced no change",
  uses: { allTraffic },
  clauses: OPERATION,
  watch: ({ capabilities, pass, fail }) => ({
    message(message) {
      if (message.kind !== "notification") return;
      const needed = NEEDED.get(message.method);
      if (!needed) return;
      pass();
      if (declares(capabilities.server, needed)) return;
      fail(message.method, `The server sent ${message.method}, but did not declare ${needed}.`, message);
    },
  }),
});
