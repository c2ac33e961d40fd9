import { LEGACY, MODERN, type Span } from "./revisions.js";

export type Sender = "client" | "server";

/** Who may send a method in which revisions, and the names of the definitions that describe it. */
export interface Method extends Partial<Readonly<Record<Sender, Span>>> {
  readonly call: string;
  /** Absent for a notification. */
  readonly result?: string;
}

const ALWAYS = {} as const satisfies Span;

/** Tasks were part of the core protocol for one revision. */
export const TASKS = { since: "2025-11-25", until: "2025-11-25" } as const satisfies Span;

/** Plain data, so that the runtime can read it without loading the model, which takes its methods from here. */
export const METHODS = {
  initialize: { call: "InitializeRequest", result: "InitializeResult", client: LEGACY },
  "server/discover": { call: "DiscoverRequest", result: "DiscoverResult", client: MODERN },
  ping: { call: "PingRequest", result: "EmptyResult", client: LEGACY, server: LEGACY },
  "subscriptions/listen": { call: "SubscriptionsListenRequest", result: "SubscriptionsListenResult", client: MODERN },
  "logging/setLevel": { call: "SetLevelRequest", result: "EmptyResult", client: LEGACY },
  "completion/complete": { call: "CompleteRequest", result: "CompleteResult", client: ALWAYS },

  "tools/list": { call: "ListToolsRequest", result: "ListToolsResult", client: ALWAYS },
  "tools/call": { call: "CallToolRequest", result: "CallToolResult", client: ALWAYS },
  "prompts/list": { call: "ListPromptsRequest", result: "ListPromptsResult", client: ALWAYS },
  "prompts/get": { call: "GetPromptRequest", result: "GetPromptResult", client: ALWAYS },
  "resources/list": { call: "ListResourcesRequest", result: "ListResourcesResult", client: ALWAYS },
  "resources/templates/list": {
    call: "ListResourceTemplatesRequest",
    result: "ListResourceTemplatesResult",
    client: ALWAYS,
  },
  "resources/read": { call: "ReadResourceRequest", result: "ReadResourceResult", client: ALWAYS },
  "resources/subscribe": { call: "SubscribeRequest", result: "EmptyResult", client: LEGACY },
  "resources/unsubscribe": { call: "UnsubscribeRequest", result: "EmptyResult", client: LEGACY },

  "tasks/get": { call: "GetTaskRequest", result: "GetTaskResult", client: TASKS, server: TASKS },
  "tasks/result": { call: "GetTaskPayloadRequest", result: "GetTaskPayloadResult", client: TASKS, server: TASKS },
  "tasks/cancel": { call: "CancelTaskRequest", result: "CancelTaskResult", client: TASKS, server: TASKS },
  "tasks/list": { call: "ListTasksRequest", result: "ListTasksResult", client: TASKS, server: TASKS },

  // A modern server sends no requests: it puts these three in an InputRequiredResult.
  "roots/list": { call: "ListRootsRequest", result: "ListRootsResult", server: LEGACY },
  "sampling/createMessage": { call: "CreateMessageRequest", result: "CreateMessageResult", server: LEGACY },
  "elicitation/create": { call: "ElicitRequest", result: "ElicitResult", server: { since: "2025-06-18", ...LEGACY } },

  "notifications/initialized": { call: "InitializedNotification", client: LEGACY },
  "notifications/cancelled": { call: "CancelledNotification", client: ALWAYS, server: ALWAYS },
  "notifications/progress": { call: "ProgressNotification", client: LEGACY, server: ALWAYS },
  "notifications/message": { call: "LoggingMessageNotification", server: ALWAYS },
  "notifications/tools/list_changed": { call: "ToolListChangedNotification", server: ALWAYS },
  "notifications/prompts/list_changed": { call: "PromptListChangedNotification", server: ALWAYS },
  "notifications/resources/list_changed": { call: "ResourceListChangedNotification", server: ALWAYS },
  "notifications/resources/updated": { call: "ResourceUpdatedNotification", server: ALWAYS },
  "notifications/roots/list_changed": { call: "RootsListChangedNotification", client: LEGACY },
  "notifications/tasks/status": { call: "TaskStatusNotification", client: TASKS, server: TASKS },
  "notifications/elicitation/complete": {
    call: "ElicitationCompleteNotification",
    server: { since: "2025-11-25", ...LEGACY },
  },
  "notifications/subscriptions/acknowledged": { call: "SubscriptionsAcknowledgedNotification", server: MODERN },
} as const satisfies Record<string, Method>;

export type MethodName = keyof typeof METHODS;

const methodsByName = new Map<string, Method>(Object.entries(METHODS));

export function findMethod(name: string): Method | undefined {
  return methodsByName.get(name);
}

/** The revisions in which the sender may send the method; undefined if there are none. */
export function spanOfMethod(sender: Sender, method: string): Span | undefined {
  return findMethod(method)?.[sender];
}
