import { Blocked } from "../../harness/api.js";
import { INITIALIZE, meansToConnect, obstacleIn, renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

export default renderRule({
  id: "apps/view-connects",
  title: "A view greets its host, even if it needs no data",
  fix: "Do the ui/initialize handshake. Without it the view gets no tool result, and a host that waits for it shows nothing.",
  clauses: [apps("COMPAT", "standard-mcp-messages")],
  inspect(rendering, complain, html) {
    if (rendering.messages.some(({ jsonrpc, method }) => jsonrpc !== undefined || method === INITIALIZE))
      return undefined;
    const broken = meansToConnect(html) ? new Blocked("the handshake is broken: see apps/view-initialized") : undefined;
    return obstacleIn(rendering) ?? broken ?? complain(`never sent ${INITIALIZE}`);
  },
});
