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

/** The params of each request and notification that a server may send. */
export interface Params {
  "ping": V20241105.PingRequest["params"] | V20250326.PingRequest["params"] | V20250618.PingRequest["params"] | V20251125.PingRequest["params"];
  "tasks/get": V20251125.GetTaskRequest["params"];
  "tasks/result": V20251125.GetTaskPayloadRequest["params"];
  "tasks/cancel": V20251125.CancelTaskRequest["params"];
  "tasks/list": V20251125.ListTasksRequest["params"];
  "roots/list": V20241105.ListRootsRequest["params"] | V20250326.ListRootsRequest["params"] | V20250618.ListRootsRequest["params"] | V20251125.ListRootsRequest["params"];
  "sampling/createMessage": V20241105.CreateMessageRequest["params"] | V20250326.CreateMessageRequest["params"] | V20250618.CreateMessageRequest["params"] | V20251125.CreateMessageRequest["params"];
  "elicitation/create": V20250618.ElicitRequest["params"] | V20251125.ElicitRequest["params"];
  "notifications/cancelled": V20241105.CancelledNotification["params"] | V20250326.CancelledNotification["params"] | V20250618.CancelledNotification["params"] | V20251125.CancelledNotification["params"] | V20260728.CancelledNotification["params"];
  "notifications/progress": V20241105.ProgressNotification["params"] | V20250326.ProgressNotification["params"] | V20250618.ProgressNotification["params"] | V20251125.ProgressNotification["params"] | V20260728.ProgressNotification["params"];
  "notifications/message": V20241105.LoggingMessageNotification["params"] | V20250326.LoggingMessageNotification["params"] | V20250618.LoggingMessageNotification["params"] | V20251125.LoggingMessageNotification["params"] | V20260728.LoggingMessageNotification["params"];
  "notifications/tools/list_changed": V20241105.ToolListChangedNotification["params"] | V20250326.ToolListChangedNotification["params"] | V20250618.ToolListChangedNotification["params"] | V20251125.ToolListChangedNotification["params"] | V20260728.ToolListChangedNotification["params"];
  "notifications/prompts/list_changed": V20241105.PromptListChangedNotification["params"] | V20250326.PromptListChangedNotification["params"] | V20250618.PromptListChangedNotification["params"] | V20251125.PromptListChangedNotification["params"] | V20260728.PromptListChangedNotification["params"];
  "notifications/resources/list_changed": V20241105.ResourceListChangedNotification["params"] | V20250326.ResourceListChangedNotification["params"] | V20250618.ResourceListChangedNotification["params"] | V20251125.ResourceListChangedNotification["params"] | V20260728.ResourceListChangedNotification["params"];
  "notifications/resources/updated": V20241105.ResourceUpdatedNotification["params"] | V20250326.ResourceUpdatedNotification["params"] | V20250618.ResourceUpdatedNotification["params"] | V20251125.ResourceUpdatedNotification["params"] | V20260728.ResourceUpdatedNotification["params"];
  "notifications/tasks/status": V20251125.TaskStatusNotification["params"];
  "notifications/elicitation/complete": V20251125.ElicitationCompleteNotification["params"];
  "notifications/subscriptions/acknowledged": V20260728.SubscriptionsAcknowledgedNotification["params"];
}

export interface ExtensionTypes {
  apps: {
    InitializeParams: {
      protocolVersion: string;
      appInfo: {
        name: string;
        version: string;
        [k: string]: unknown;
      };
      appCapabilities: {
        experimental?: {
          [k: string]: unknown;
        };
        tools?: {
          listChanged?: boolean;
          [k: string]: unknown;
        };
        availableDisplayModes?: ("inline" | "fullscreen" | "pip")[];
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    ToolMeta: {
      ui?: {
        resourceUri?: string;
        visibility?: ("model" | "app")[];
        [k: string]: unknown;
      };
      "ui/resourceUri"?: string;
      [k: string]: unknown;
    };
    ViewMeta: {
      ui?: {
        csp?: {
          connectDomains?: string[];
          resourceDomains?: string[];
          frameDomains?: string[];
          baseUriDomains?: string[];
          [k: string]: unknown;
        };
        permissions?: {
          camera?: {
            [k: string]: unknown;
          };
          microphone?: {
            [k: string]: unknown;
          };
          geolocation?: {
            [k: string]: unknown;
          };
          clipboardWrite?: {
            [k: string]: unknown;
          };
          [k: string]: unknown;
        };
        domain?: string;
        prefersBorder?: boolean;
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
  };
  tasks: {
    AnyTask: {
      taskId?: string;
      status?: "working" | "input_required" | "completed" | "failed" | "cancelled";
      statusMessage?: string;
      createdAt?: string;
      lastUpdatedAt?: string;
      ttlMs?: number | null;
      pollIntervalMs?: number;
      inputRequests?: {
        [k: string]: unknown;
      };
      result?: {
        [k: string]: unknown;
      };
      error?: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    Completed: {
      result: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    Failed: {
      error: {
        code: number;
        message: string;
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    InputRequired: {
      inputRequests: {
        [k: string]: {
          method: string;
          [k: string]: unknown;
        };
      };
      [k: string]: unknown;
    };
    Task: {
      taskId: string;
      status: "working" | "input_required" | "completed" | "failed" | "cancelled";
      statusMessage?: string;
      createdAt: string;
      lastUpdatedAt: string;
      ttlMs: number | null;
      pollIntervalMs?: number;
      [k: string]: unknown;
    };
  };
  skills: {
    GetResult: {
      skill: {
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    ListResult: {
      skills: {
        [k: string]: unknown;
      }[];
      nextCursor?: string;
      [k: string]: unknown;
    };
    Skill: {
      uri: string;
      frontmatter: {
        name: string;
        description: string;
        [k: string]: unknown;
      };
      resources:
        | {
            uri: string;
            digest: string;
            size: number;
            [k: string]: unknown;
          }[]
        | "dynamic";
      [k: string]: unknown;
    };
  };
}
