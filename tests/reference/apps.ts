import { EXTENSIONS, VIEW_TYPE } from "../../schemas/extensions.js";
import type { Plant } from "./definition.js";
import { type Fields, isObject } from "./jsonrpc.js";
import { finish } from "./methods.js";
import type { Peer } from "./peer.js";
import { editResult, onRequest } from "./plants.js";
import { textResult } from "./tools.js";

export const VIEW = "ui://reference/clock.html";

interface Script {
  params?: Fields;
  /** Runs when `ui/initialize` is answered. */
  afterResult?: string;
  /** Runs with the `params` of a tool result. */
  onResult?: string;
  head?: string;
}

export const INITIALIZED = 'post({ method: "ui/notifications/initialized" });';
export const GREETING = {
  protocolVersion: "2026-01-26",
  appInfo: { name: "clock", version: "1" },
  appCapabilities: {},
};

/** A view that does the handshake by hand. */
export function viewPage({
  params = GREETING,
  afterResult = INITIALIZED,
  onResult = "",
  head = "",
}: Script = {}): string {
  return `<!DOCTYPE html><html><head><title>Clock</title>${head}</head><body><h1>Clock</h1><script>
const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
addEventListener("message", ({ data: { id, method, params } }) => {
  if (id === 1) { ${afterResult} }
  if (method === "ui/notifications/tool-result") { ${onResult} }
});
post({ id: 1, method: "ui/initialize", params: ${JSON.stringify(params)} });
</script></body></html>`;
}

export interface App {
  name?: string;
  uri?: string;
  /** The tool's whole `_meta`. */
  meta?: Fields;
  html?: string;
  /** The `_meta.ui` of the contents. */
  ui?: Fields;
  /** Laid over the contents. */
  contents?: Fields;
  /** Laid over the entry in resources/list. Without it the view is not listed. */
  listed?: Fields;
  result?: (hasUi: boolean) => Fields;
  /** By default every client is told of the view. */
  onlyForUi?: boolean;
}

function hasUi({ clientCapabilities: { extensions } }: Peer): boolean {
  return isObject(extensions) && EXTENSIONS.apps.id in extensions;
}

/** Adds a tool with a view, without declaring the extension. */
export function withApp(app: App = {}): Plant {
  const { name = "clock", uri = VIEW, html = viewPage(), ui, listed, result = () => textResult("Noon") } = app;
  const contents = { uri, mimeType: VIEW_TYPE, text: html, ...(ui && { _meta: { ui } }), ...app.contents };
  return (server) => {
    server.tools.push({
      name,
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: true },
      run: (_args, { peer }) => result(hasUi(peer)),
    });
    if (listed) server.resources.push({ uri, name, mimeType: VIEW_TYPE, ...listed });
    editResult("tools/list", ({ tools }, _request, peer) => {
      const tool: unknown = Array.isArray(tools) && tools.find((one) => isObject(one) && one.name === name);
      if (isObject(tool) && (hasUi(peer) || !app.onlyForUi)) tool._meta = app.meta ?? { ui: { resourceUri: uri } };
    })(server);
    onRequest("resources/read", (request, peer, next) =>
      request.params?.uri === uri ? finish({ contents: [contents] }, request, peer) : next(),
    )(server);
  };
}
