import { quote, Skip } from "../../harness/api.js";
import { INITIALIZE, meansToConnect, obstacleIn, renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

export default renderRule({
  id: "apps/view-initialized",
  title: "A view that talks to its host completes the handshake",
  fix: "Send ui/initialize to window.parent, and ui/notifications/initialized after its result, or call App.connect(). Until then a host sends the view nothing.",
  clauses: [apps("DEFECT", "standard-mcp-messages")],
  inspect(rendering, complain, html) {
    const { messages, initialized } = rendering;
    const obstacle = obstacleIn(rendering);
    if (initialized || obstacle) return initialized ? undefined : obstacle;
    const first = messages.find(({ jsonrpc }) => jsonrpc !== undefined);
    if (messages.some(({ method }) => method === INITIALIZE))
      return complain(`sent ${INITIALIZE}, but no ui/notifications/initialized after it`, "not initialized");
    if (first) return complain(`sent ${quote(first.method)}, but never ${INITIALIZE}`, `no ${INITIALIZE}`);
    if (!meansToConnect(html)) return new Skip("no view talks to its host");
    return complain(`has code for a host's messages, but never sent ${INITIALIZE}`, `no ${INITIALIZE}`);
  },
});
