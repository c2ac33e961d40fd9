// Generated from schemas/model by `npm run generate`; do not edit.
import type * as V20241105 from "./2024-11-05/types.js";
import type * as V20250326 from "./2025-03-26/types.js";
import type * as V20250618 from "./2025-06-18/types.js";
import type * as V20251125 from "./2025-11-25/types.js";
import type * as V20260728 from "./2026-07-28/types.js";

/** The result of each request that a client may send, unless it is empty. */
export interface Results {
  "initialize": V20241105.InitializeResult | V20250326.InitializeResult | V20250618.InitializeResult | V20251125.InitializeResult;
  "server/discover": V20260728.DiscoverResult;
  "subscriptions/listen": V20260728.SubscriptionsListenResult;
  "completion/complete": V20241105.CompleteResult | V20250326.CompleteResult | V20250618.CompleteResult | V20251125.CompleteResult | V20260728.CompleteResult;
  "tools/list": V20241105.ListToolsResult | V20250326.ListToolsResult | V20250618.ListToolsResult | V20251125.ListToolsResult | V20260728.ListToolsResult;
  "tools/call": V20241105.CallToolResult | V20250326.CallToolResult | V20250618.CallToolResult | V20251125.CallToolResult | V20260728.CallToolResult;
  "prompts/list": V20241105.ListPromptsResult | V20250326.ListPromptsResult | V20250618.ListPromptsResult | V20251125.ListPromptsResult | V20260728.ListPromptsResult;
  "prompts/get": V20241105.GetPromptResult | V20250326.GetPromptResult | V20250618.GetPromptResult | V20251125.GetPromptResult | V20260728.GetPromptResult;
  "resources/list": V20241105.ListResourcesResult | V20250326.ListResourcesResult | V20250618.ListResourcesResult | V20251125.ListResourcesResult | V20260728.ListResourcesResult;
  "resources/templates/list": V20241105.ListResourceTemplatesResult | V20250326.ListResourceTemplatesResult | V20250618.ListResourceTemplatesResult | V20251125.ListResourceTemplatesResult | V20260728.ListResourceTemplatesResult;
  "resources/read": V20241105.ReadResourceResult | V20250326.ReadResourceResult | V20250618.ReadResourceResult | V20251125.ReadResourceResult | V20260728.ReadResourceResult;
  "tasks/get": V20251125.GetTaskResult;
  "tasks/result": V20251125.GetTaskPayloadResult;
  "tasks/cancel": V20251125.CancelTaskResult;
  "tasks/list": V20251125.ListTasksResult;
}
