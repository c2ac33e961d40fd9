import { anyObject, arrayOf, optional, string } from "./builders.js";
import { InputRequiredResult, retried } from "./input.js";
import { listRequest, listResult, notification, request, response, result } from "./messages.js";
import { taskAugmented } from "./tasks.js";
import { Tool, toolOutput } from "./tool.js";

export const ListToolsRequest = listRequest("tools/list");
export const ListToolsResult = listResult("ListToolsResult", { tools: arrayOf(Tool) });
export const ListToolsResultResponse = response("ListToolsResultResponse", ListToolsResult);
export const ToolListChangedNotification = notification("notifications/tools/list_changed");

export const CallToolRequest = request("tools/call", {
  name: string,
  arguments: optional(anyObject),
  ...taskAugmented,
  ...retried,
});
export const CallToolResult = result("CallToolResult", toolOutput);
export const CallToolResultResponse = response("CallToolResultResponse", CallToolResult, InputRequiredResult);
