// MCP 2024-11-05. Generated from schemas/model by `npm run generate`; do not edit.

export type Role = "user" | "assistant";
export type RequestId = string | number;
export type ClientNotification =
  InitializedNotification | CancelledNotification | ProgressNotification | RootsListChangedNotification;
export type ProgressToken = string | number;
export type ClientRequest =
  | InitializeRequest
  | PingRequest
  | SetLevelRequest
  | CompleteRequest
  | ListToolsRequest
  | CallToolRequest
  | ListPromptsRequest
  | GetPromptRequest
  | ListResourcesRequest
  | ListResourceTemplatesRequest
  | ReadResourceRequest
  | SubscribeRequest
  | UnsubscribeRequest;
export type LoggingLevel = "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";
export type ClientResult = Result | ListRootsResult | CreateMessageResult;
export type Cursor = string;
export type JSONRPCMessage = (JSONRPCRequest | JSONRPCNotification) | (JSONRPCResponse | JSONRPCError);
export type ServerNotification =
  | CancelledNotification
  | ProgressNotification
  | LoggingMessageNotification
  | ToolListChangedNotification
  | PromptListChangedNotification
  | ResourceListChangedNotification
  | ResourceUpdatedNotification;
export type ServerRequest = PingRequest | ListRootsRequest | CreateMessageRequest;
export type ServerResult =
  | Result
  | InitializeResult
  | CompleteResult
  | ListToolsResult
  | CallToolResult
  | ListPromptsResult
  | GetPromptResult
  | ListResourcesResult
  | ListResourceTemplatesResult
  | ReadResourceResult;

export interface Definitions {
  [k: string]: unknown;
}
export interface Annotated {
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface BlobResourceContents {
  uri: string;
  mimeType?: string;
  blob: string;
  [k: string]: unknown;
}
export interface CallToolRequest {
  method: "tools/call";
  params: {
    name: string;
    arguments?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface CallToolResult {
  _meta?: {
    [k: string]: unknown;
  };
  content: (TextContent | ImageContent | EmbeddedResource)[];
  isError?: boolean;
  [k: string]: unknown;
}
export interface TextContent {
  type: "text";
  text: string;
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ImageContent {
  type: "image";
  data: string;
  mimeType: string;
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface EmbeddedResource {
  type: "resource";
  resource: TextResourceContents | BlobResourceContents;
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface TextResourceContents {
  uri: string;
  mimeType?: string;
  text: string;
  [k: string]: unknown;
}
export interface CancelledNotification {
  method: "notifications/cancelled";
  params: {
    requestId: RequestId;
    reason?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ClientCapabilities {
  roots?: {
    listChanged?: boolean;
    [k: string]: unknown;
  };
  sampling?: {
    [k: string]: unknown;
  };
  experimental?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  [k: string]: unknown;
}
export interface InitializedNotification {
  method: "notifications/initialized";
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ProgressNotification {
  method: "notifications/progress";
  params: {
    progressToken: ProgressToken;
    progress: number;
    total?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface RootsListChangedNotification {
  method: "notifications/roots/list_changed";
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface InitializeRequest {
  method: "initialize";
  params: {
    protocolVersion: string;
    capabilities: ClientCapabilities;
    clientInfo: Implementation;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Implementation {
  name: string;
  version: string;
  [k: string]: unknown;
}
export interface PingRequest {
  method: "ping";
  params?: {
    _meta?: {
      progressToken?: ProgressToken;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface SetLevelRequest {
  method: "logging/setLevel";
  params: {
    level: LoggingLevel;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface CompleteRequest {
  method: "completion/complete";
  params: {
    ref: PromptReference | ResourceReference;
    argument: {
      name: string;
      value: string;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface PromptReference {
  type: "ref/prompt";
  name: string;
  [k: string]: unknown;
}
export interface ResourceReference {
  type: "ref/resource";
  uri: string;
  [k: string]: unknown;
}
export interface ListToolsRequest {
  method: "tools/list";
  params?: {
    cursor?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListPromptsRequest {
  method: "prompts/list";
  params?: {
    cursor?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface GetPromptRequest {
  method: "prompts/get";
  params: {
    name: string;
    arguments?: {
      [k: string]: string;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListResourcesRequest {
  method: "resources/list";
  params?: {
    cursor?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListResourceTemplatesRequest {
  method: "resources/templates/list";
  params?: {
    cursor?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ReadResourceRequest {
  method: "resources/read";
  params: {
    uri: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface SubscribeRequest {
  method: "resources/subscribe";
  params: {
    uri: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface UnsubscribeRequest {
  method: "resources/unsubscribe";
  params: {
    uri: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Result {
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListRootsResult {
  _meta?: {
    [k: string]: unknown;
  };
  roots: Root[];
  [k: string]: unknown;
}
export interface Root {
  uri: string;
  name?: string;
  [k: string]: unknown;
}
export interface CreateMessageResult {
  _meta?: {
    [k: string]: unknown;
  };
  role: Role;
  content: TextContent | ImageContent;
  model: string;
  stopReason?: string;
  [k: string]: unknown;
}
export interface CompleteResult {
  _meta?: {
    [k: string]: unknown;
  };
  completion: {
    values: string[];
    total?: number;
    hasMore?: boolean;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface CreateMessageRequest {
  method: "sampling/createMessage";
  params: {
    messages: SamplingMessage[];
    maxTokens: number;
    systemPrompt?: string;
    includeContext?: "none" | "thisServer" | "allServers";
    modelPreferences?: ModelPreferences;
    temperature?: number;
    stopSequences?: string[];
    metadata?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface SamplingMessage {
  role: Role;
  content: TextContent | ImageContent;
  [k: string]: unknown;
}
export interface ModelPreferences {
  hints?: ModelHint[];
  costPriority?: number;
  speedPriority?: number;
  intelligencePriority?: number;
  [k: string]: unknown;
}
export interface ModelHint {
  name?: string;
  [k: string]: unknown;
}
export interface GetPromptResult {
  _meta?: {
    [k: string]: unknown;
  };
  description?: string;
  messages: PromptMessage[];
  [k: string]: unknown;
}
export interface PromptMessage {
  role: Role;
  content: TextContent | ImageContent | EmbeddedResource;
  [k: string]: unknown;
}
export interface InitializeResult {
  _meta?: {
    [k: string]: unknown;
  };
  protocolVersion: string;
  serverInfo: Implementation;
  capabilities: ServerCapabilities;
  instructions?: string;
  [k: string]: unknown;
}
export interface ServerCapabilities {
  tools?: {
    listChanged?: boolean;
    [k: string]: unknown;
  };
  prompts?: {
    listChanged?: boolean;
    [k: string]: unknown;
  };
  resources?: {
    listChanged?: boolean;
    subscribe?: boolean;
    [k: string]: unknown;
  };
  logging?: {
    [k: string]: unknown;
  };
  experimental?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  [k: string]: unknown;
}
export interface JSONRPCError {
  jsonrpc: "2.0";
  id: RequestId;
  error: {
    code: number;
    message: string;
    data?: unknown;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface JSONRPCRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: string;
  params?: {
    _meta?: {
      progressToken?: ProgressToken;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface JSONRPCNotification {
  jsonrpc: "2.0";
  method: string;
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface JSONRPCResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: Result;
  [k: string]: unknown;
}
export interface ListPromptsResult {
  _meta?: {
    [k: string]: unknown;
  };
  prompts: Prompt[];
  nextCursor?: string;
  [k: string]: unknown;
}
export interface Prompt {
  name: string;
  description?: string;
  arguments?: PromptArgument[];
  [k: string]: unknown;
}
export interface PromptArgument {
  name: string;
  description?: string;
  required?: boolean;
  [k: string]: unknown;
}
export interface ListResourceTemplatesResult {
  _meta?: {
    [k: string]: unknown;
  };
  resourceTemplates: ResourceTemplate[];
  nextCursor?: string;
  [k: string]: unknown;
}
export interface ResourceTemplate {
  uriTemplate: string;
  name: string;
  description?: string;
  mimeType?: string;
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListResourcesResult {
  _meta?: {
    [k: string]: unknown;
  };
  resources: Resource[];
  nextCursor?: string;
  [k: string]: unknown;
}
export interface Resource {
  uri: string;
  name: string;
  description?: string;
  mimeType?: string;
  size?: number;
  annotations?: {
    audience?: Role[];
    priority?: number;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListRootsRequest {
  method: "roots/list";
  params?: {
    _meta?: {
      progressToken?: ProgressToken;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListToolsResult {
  _meta?: {
    [k: string]: unknown;
  };
  tools: Tool[];
  nextCursor?: string;
  [k: string]: unknown;
}
export interface Tool {
  name: string;
  description?: string;
  inputSchema: {
    type: "object";
    properties?: {
      [k: string]: {
        [k: string]: unknown;
      };
    };
    required?: string[];
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface LoggingMessageNotification {
  method: "notifications/message";
  params: {
    level: LoggingLevel;
    logger?: string;
    data: unknown;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Notification {
  method: string;
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface PaginatedRequest {
  method: string;
  params?: {
    cursor?: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface PaginatedResult {
  _meta?: {
    [k: string]: unknown;
  };
  nextCursor?: string;
  [k: string]: unknown;
}
export interface PromptListChangedNotification {
  method: "notifications/prompts/list_changed";
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ReadResourceResult {
  _meta?: {
    [k: string]: unknown;
  };
  contents: (TextResourceContents | BlobResourceContents)[];
  [k: string]: unknown;
}
export interface Request {
  method: string;
  params?: {
    _meta?: {
      progressToken?: ProgressToken;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ResourceContents {
  uri: string;
  mimeType?: string;
  [k: string]: unknown;
}
export interface ResourceListChangedNotification {
  method: "notifications/resources/list_changed";
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ResourceUpdatedNotification {
  method: "notifications/resources/updated";
  params: {
    uri: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ToolListChangedNotification {
  method: "notifications/tools/list_changed";
  params?: {
    _meta?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
