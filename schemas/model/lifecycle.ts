import { LEGACY, MODERN } from "../revisions.js";
import { arrayOf, optional, string } from "./builders.js";
import { ClientCapabilities, ServerCapabilities } from "./capabilities.js";
import { Implementation } from "./common.js";
import { cacheable, notification, request, RequestParams, requestWith, response, result } from "./messages.js";

const offer = { capabilities: ServerCapabilities, instructions: optional(string) };

export const InitializeRequest = request("initialize", {
  protocolVersion: string,
  capabilities: ClientCapabilities,
  clientInfo: Implementation,
});
export const InitializeResult = result(
  "InitializeResult",
  { protocolVersion: string, serverInfo: Implementation, ...offer },
  LEGACY,
);
export const InitializedNotification = notification("notifications/initialized");

export const DiscoverRequest = requestWith("server/discover", RequestParams);
export const DiscoverResult = result(
  "DiscoverResult",
  { supportedVersions: arrayOf(string), ...offer, ...cacheable },
  MODERN,
);
export const DiscoverResultResponse = response("DiscoverResultResponse", DiscoverResult);

export const PingRequest = requestWith("ping", optional(RequestParams));
