import { EXTENSIONS } from "../../schemas/extensions.js";
import { dig, type JsonObject } from "../basics/json.js";
import { CLIENT_INFO } from "../wire/compose.js";

export const VIEWPORT = { width: 720, height: 540 };

export interface Scene {
  readonly uri: string;
  readonly html: string;
  readonly csp: unknown;
  readonly tool: JsonObject | undefined;
  /** A call that the user allowed. Without one the view is left waiting, since made-up data would prove nothing. */
  readonly call: { readonly arguments: JsonObject; readonly result: JsonObject | undefined } | undefined;
}

/** The result for a view's request. None reaches the server: it stays open, as when a user has yet to approve it. */
export function hostResult({ method, params }: JsonObject, { tool, call }: Scene): JsonObject | undefined {
  if (method === "tools/call") return dig(params, "name") === tool?.name ? call?.result : undefined;
  if (method === "ui/request-display-mode") return { mode: "inline" };
  if (method === "ping") return {};
  if (method !== "ui/initialize") return typeof method === "string" && method.startsWith("ui/") ? {} : undefined;
  return {
    protocolVersion: EXTENSIONS.apps.version,
    hostInfo: CLIENT_INFO,
    hostCapabilities: { openLinks: {}, serverTools: {}, serverResources: {}, logging: {} },
    hostContext: {
      ...(tool && { toolInfo: { tool } }),
      theme: "light",
      styles: { variables: {} },
      displayMode: "inline",
      availableDisplayModes: ["inline"],
      containerDimensions: VIEWPORT,
      locale: "en-US",
      timeZone: "UTC",
      platform: "web",
      deviceCapabilities: { touch: false, hover: true },
      safeAreaInsets: { top: 0, right: 0, bottom: 0, left: 0 },
    },
  };
}

/** What a host tells a view once it is initialized. */
export function hostNotifications({ call }: Scene): JsonObject[] {
  if (!call) return [];
  return [
    { method: "ui/notifications/tool-input", params: { arguments: call.arguments } },
    { method: "ui/notifications/tool-result", params: call.result },
  ];
}
