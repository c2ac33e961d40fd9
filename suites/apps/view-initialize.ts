import { objectOr, quote, Skip } from "../../harness/api.js";
import { modelFaults } from "../shared/shape.js";
import { INITIALIZE, obstacleIn, renderRule } from "./support/rendered.js";
import { apps } from "./support/views.js";

/** What the same field is called in MCP's own `initialize`, which is what authors copy. */
const CORE_NAMES = new Map([
  ["params.appInfo", "clientInfo"],
  ["params.appCapabilities", "capabilities"],
]);

export default renderRule({
  id: "apps/view-initialize",
  title: "A view's ui/initialize is a request with appInfo, appCapabilities and protocolVersion",
  fix: 'Post { jsonrpc: "2.0", id, method: "ui/initialize", params: { appInfo: { name, version }, appCapabilities: {}, protocolVersion: "2026-01-26" } } as an object. A host refuses any other, and the frame stays blank.',
  // The text requires appCapabilities, and the extension's schema the other two.
  clauses: [apps("MUST", "app-capabilities-in-uiinitialize", "schema")],
  inspect(rendering, complain) {
    const request = rendering.messages.find(({ method }) => method === INITIALIZE);
    if (!request) return obstacleIn(rendering) ?? new Skip(`no view sent ${INITIALIZE}`);
    const sent = { kind: "received", text: quote(request, 600) } as const;
    if (request.jsonrpc !== "2.0") complain(`sent ${INITIALIZE} without "jsonrpc": "2.0"`, "jsonrpc", sent);
    if (request.id === undefined) complain(`sent ${INITIALIZE} without an id`, "id", sent);
    const params = objectOr(request.params);
    for (const { field, text } of modelFaults("apps", "InitializeParams", params, "params")) {
      const other = CORE_NAMES.get(field);
      complain(
        `sent a faulty ${INITIALIZE}: ${text}${other && other in params ? `. It sent ${other} instead` : ""}`,
        field,
        sent,
      );
    }
    return undefined;
  },
});
