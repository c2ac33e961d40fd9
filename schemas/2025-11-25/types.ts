// MCP 2025-11-25. Generated from schemas/model by `npm run generate`; do not edit.

export type Role = "user" | "assistant";
export type RequestId = string | number;
export type ProgressToken = string | number;
export type ContentBlock = TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource;
export type CancelTaskResult = Result & Task;
export type TaskStatus = "working" | "input_required" | "completed" | "failed" | "cancelled";
export type ClientNotification =
  | InitializedNotification
  | CancelledNotification
  | ProgressNotification
  | RootsListChangedNotification
  | TaskStatusNotification;
export type TaskStatusNotificationParams = NotificationParams & Task;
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
  | UnsubscribeRequest
  | GetTaskRequest
  | GetTaskPayloadRequest
  | CancelTaskRequest
  | ListTasksRequest;
export type LoggingLevel = "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";
export type ClientResult =
  | Result
  | GetTaskResult
  | GetTaskPayloadResult
  | CancelTaskResult
  | ListTasksResult
  | ListRootsResult
  | CreateMessageResult
  | ElicitResult;
export type GetTaskResult = Result & Task;
export type SamplingMessageContentBlock =
  TextContent | ImageContent | AudioContent | ToolUseContent | ToolResultContent;
export type Cursor = string;
export type ElicitRequestParams = ElicitRequestFormParams | ElicitRequestURLParams;
export type PrimitiveSchemaDefinition = StringSchema | NumberSchema | BooleanSchema | EnumSchema;
export type EnumSchema = SingleSelectEnumSchema | MultiSelectEnumSchema | LegacyTitledEnumSchema;
export type SingleSelectEnumSchema = UntitledSingleSelectEnumSchema | TitledSingleSelectEnumSchema;
export type MultiSelectEnumSchema = UntitledMultiSelectEnumSchema | TitledMultiSelectEnumSchema;
export type JSONRPCMessage = (JSONRPCRequest | JSONRPCNotification) | JSONRPCResponse;
export type JSONRPCResponse = JSONRPCResultResponse | JSONRPCErrorResponse;
export type ServerNotification =
  | CancelledNotification
  | ProgressNotification
  | LoggingMessageNotification
  | ToolListChangedNotification
  | PromptListChangedNotification
  | ResourceListChangedNotification
  | ResourceUpdatedNotification
  | TaskStatusNotification
  | ElicitationCompleteNotification;
export type ServerRequest =
  | PingRequest
  | GetTaskRequest
  | GetTaskPayloadRequest
  | CancelTaskRequest
  | ListTasksRequest
  | ListRootsRequest
  | CreateMessageRequest
  | ElicitRequest;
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
  | ReadResourceResult
  | GetTaskResult
  | GetTaskPayloadResult
  | CancelTaskResult
  | ListTasksResult;

export interface Definitions {
  [k: string]: unknown;
}
export interface Annotations {
  audience?: Role[];
  priority?: number;
  lastModified?: string;
  [k: string]: unknown;
}
export interface AudioContent {
  type: "audio";
  data: string;
  mimeType: string;
  annotations?: Annotations;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface BaseMetadata {
  name: string;
  title?: string;
  [k: string]: unknown;
}
export interface BlobResourceContents {
  uri: string;
  mimeType?: string;
  _meta?: {
    [k: string]: unknown;
  };
  blob: string;
  [k: string]: unknown;
}
export interface BooleanSchema {
  type: "boolean";
  title?: string;
  description?: string;
  default?: boolean;
  [k: string]: unknown;
}
export interface CallToolRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tools/call";
  params: CallToolRequestParams;
  [k: string]: unknown;
}
export interface CallToolRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  name: string;
  arguments?: {
    [k: string]: unknown;
  };
  task?: TaskMetadata;
  [k: string]: unknown;
}
export interface TaskMetadata {
  ttl?: number;
  [k: string]: unknown;
}
export interface CallToolResult {
  _meta?: {
    [k: string]: unknown;
  };
  content: ContentBlock[];
  structuredContent?: {
    [k: string]: unknown;
  };
  isError?: boolean;
  [k: string]: unknown;
}
export interface TextContent {
  type: "text";
  text: string;
  annotations?: Annotations;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ImageContent {
  type: "image";
  data: string;
  mimeType: string;
  annotations?: Annotations;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ResourceLink {
  type: "resource_link";
  uri: string;
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: {
    [k: string]: unknown;
  };
  mimeType?: string;
  size?: number;
  annotations?: Annotations;
  [k: string]: unknown;
}
export interface Icon {
  src: string;
  mimeType?: string;
  sizes?: string[];
  theme?: "light" | "dark";
  [k: string]: unknown;
}
export interface EmbeddedResource {
  type: "resource";
  resource: TextResourceContents | BlobResourceContents;
  annotations?: Annotations;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface TextResourceContents {
  uri: string;
  mimeType?: string;
  _meta?: {
    [k: string]: unknown;
  };
  text: string;
  [k: string]: unknown;
}
export interface CancelTaskRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tasks/cancel";
  params: {
    taskId: string;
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
export interface Task {
  taskId: string;
  status: TaskStatus;
  statusMessage?: string;
  createdAt: string;
  lastUpdatedAt: string;
  ttl: number | null;
  pollInterval?: number;
  [k: string]: unknown;
}
export interface CancelledNotification {
  jsonrpc: "2.0";
  method: "notifications/cancelled";
  params: CancelledNotificationParams;
  [k: string]: unknown;
}
export interface CancelledNotificationParams {
  _meta?: {
    [k: string]: unknown;
  };
  requestId?: RequestId;
  reason?: string;
  [k: string]: unknown;
}
export interface ClientCapabilities {
  roots?: {
    listChanged?: boolean;
    [k: string]: unknown;
  };
  sampling?: {
    context?: {
      [k: string]: unknown;
    };
    tools?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  elicitation?: {
    form?: {
      [k: string]: unknown;
    };
    url?: {
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  tasks?: {
    list?: {
      [k: string]: unknown;
    };
    cancel?: {
      [k: string]: unknown;
    };
    requests?: {
      sampling?: {
        createMessage?: {
          [k: string]: unknown;
        };
        [k: string]: unknown;
      };
      elicitation?: {
        create?: {
          [k: string]: unknown;
        };
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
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
  jsonrpc: "2.0";
  method: "notifications/initialized";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface NotificationParams {
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ProgressNotification {
  jsonrpc: "2.0";
  method: "notifications/progress";
  params: ProgressNotificationParams;
  [k: string]: unknown;
}
export interface ProgressNotificationParams {
  _meta?: {
    [k: string]: unknown;
  };
  progressToken: ProgressToken;
  progress: number;
  total?: number;
  message?: string;
  [k: string]: unknown;
}
export interface RootsListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/roots/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface TaskStatusNotification {
  jsonrpc: "2.0";
  method: "notifications/tasks/status";
  params: TaskStatusNotificationParams;
  [k: string]: unknown;
}
export interface InitializeRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "initialize";
  params: InitializeRequestParams;
  [k: string]: unknown;
}
export interface InitializeRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  protocolVersion: string;
  capabilities: ClientCapabilities;
  clientInfo: Implementation;
  [k: string]: unknown;
}
export interface Implementation {
  name: string;
  title?: string;
  version: string;
  description?: string;
  websiteUrl?: string;
  icons?: Icon[];
  [k: string]: unknown;
}
export interface PingRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "ping";
  params?: RequestParams;
  [k: string]: unknown;
}
export interface RequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface SetLevelRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "logging/setLevel";
  params: SetLevelRequestParams;
  [k: string]: unknown;
}
export interface SetLevelRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  level: LoggingLevel;
  [k: string]: unknown;
}
export interface CompleteRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "completion/complete";
  params: CompleteRequestParams;
  [k: string]: unknown;
}
export interface CompleteRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  ref: PromptReference | ResourceTemplateReference;
  argument: {
    name: string;
    value: string;
    [k: string]: unknown;
  };
  context?: {
    arguments?: {
      [k: string]: string;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface PromptReference {
  type: "ref/prompt";
  name: string;
  title?: string;
  [k: string]: unknown;
}
export interface ResourceTemplateReference {
  type: "ref/resource";
  uri: string;
  [k: string]: unknown;
}
export interface ListToolsRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tools/list";
  params?: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface PaginatedRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  cursor?: string;
  [k: string]: unknown;
}
export interface ListPromptsRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "prompts/list";
  params?: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface GetPromptRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "prompts/get";
  params: GetPromptRequestParams;
  [k: string]: unknown;
}
export interface GetPromptRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  name: string;
  arguments?: {
    [k: string]: string;
  };
  [k: string]: unknown;
}
export interface ListResourcesRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/list";
  params?: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface ListResourceTemplatesRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/templates/list";
  params?: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface ReadResourceRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/read";
  params: ReadResourceRequestParams;
  [k: string]: unknown;
}
export interface ReadResourceRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  uri: string;
  [k: string]: unknown;
}
export interface SubscribeRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/subscribe";
  params: SubscribeRequestParams;
  [k: string]: unknown;
}
export interface SubscribeRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  uri: string;
  [k: string]: unknown;
}
export interface UnsubscribeRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/unsubscribe";
  params: UnsubscribeRequestParams;
  [k: string]: unknown;
}
export interface UnsubscribeRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  uri: string;
  [k: string]: unknown;
}
export interface GetTaskRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tasks/get";
  params: {
    taskId: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface GetTaskPayloadRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tasks/result";
  params: {
    taskId: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListTasksRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "tasks/list";
  params?: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface GetTaskPayloadResult {
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ListTasksResult {
  _meta?: {
    [k: string]: unknown;
  };
  tasks: Task[];
  nextCursor?: string;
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
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface CreateMessageResult {
  _meta?: {
    [k: string]: unknown;
  };
  role: Role;
  content: SamplingMessageContentBlock | SamplingMessageContentBlock[];
  model: string;
  stopReason?: string;
  [k: string]: unknown;
}
export interface ToolUseContent {
  type: "tool_use";
  id: string;
  name: string;
  input: {
    [k: string]: unknown;
  };
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ToolResultContent {
  type: "tool_result";
  toolUseId: string;
  content: ContentBlock[];
  structuredContent?: {
    [k: string]: unknown;
  };
  isError?: boolean;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ElicitResult {
  _meta?: {
    [k: string]: unknown;
  };
  action: "accept" | "decline" | "cancel";
  content?: {
    [k: string]: string | number | boolean | string[];
  };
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
  jsonrpc: "2.0";
  id: RequestId;
  method: "sampling/createMessage";
  params: CreateMessageRequestParams;
  [k: string]: unknown;
}
export interface CreateMessageRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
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
  tools?: Tool[];
  toolChoice?: ToolChoice;
  task?: TaskMetadata;
  [k: string]: unknown;
}
export interface SamplingMessage {
  role: Role;
  content: SamplingMessageContentBlock | SamplingMessageContentBlock[];
  _meta?: {
    [k: string]: unknown;
  };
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
export interface Tool {
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: {
    [k: string]: unknown;
  };
  inputSchema: {
    type: "object";
    $schema?: string;
    properties?: {
      [k: string]: {
        [k: string]: unknown;
      };
    };
    required?: string[];
    [k: string]: unknown;
  };
  outputSchema?: {
    type: "object";
    $schema?: string;
    properties?: {
      [k: string]: {
        [k: string]: unknown;
      };
    };
    required?: string[];
    [k: string]: unknown;
  };
  annotations?: ToolAnnotations;
  execution?: ToolExecution;
  [k: string]: unknown;
}
export interface ToolAnnotations {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
  [k: string]: unknown;
}
export interface ToolExecution {
  taskSupport?: "forbidden" | "optional" | "required";
  [k: string]: unknown;
}
export interface ToolChoice {
  mode?: "auto" | "required" | "none";
  [k: string]: unknown;
}
export interface CreateTaskResult {
  _meta?: {
    [k: string]: unknown;
  };
  task: Task;
  [k: string]: unknown;
}
export interface ElicitRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "elicitation/create";
  params: ElicitRequestParams;
  [k: string]: unknown;
}
export interface ElicitRequestFormParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  mode?: "form";
  message: string;
  requestedSchema: {
    $schema?: string;
    type: "object";
    properties: {
      [k: string]: PrimitiveSchemaDefinition;
    };
    required?: string[];
    [k: string]: unknown;
  };
  task?: TaskMetadata;
  [k: string]: unknown;
}
export interface StringSchema {
  type: "string";
  title?: string;
  description?: string;
  default?: string;
  minLength?: number;
  maxLength?: number;
  format?: "email" | "uri" | "date" | "date-time";
  [k: string]: unknown;
}
export interface NumberSchema {
  type: "number" | "integer";
  title?: string;
  description?: string;
  default?: number;
  minimum?: number;
  maximum?: number;
  [k: string]: unknown;
}
export interface UntitledSingleSelectEnumSchema {
  type: "string";
  title?: string;
  description?: string;
  default?: string;
  enum: string[];
  [k: string]: unknown;
}
export interface TitledSingleSelectEnumSchema {
  type: "string";
  title?: string;
  description?: string;
  default?: string;
  oneOf: {
    const: string;
    title: string;
    [k: string]: unknown;
  }[];
  [k: string]: unknown;
}
export interface UntitledMultiSelectEnumSchema {
  type: "array";
  title?: string;
  description?: string;
  default?: string[];
  items: {
    type: "string";
    enum: string[];
    [k: string]: unknown;
  };
  minItems?: number;
  maxItems?: number;
  [k: string]: unknown;
}
export interface TitledMultiSelectEnumSchema {
  type: "array";
  title?: string;
  description?: string;
  default?: string[];
  items: {
    anyOf: {
      const: string;
      title: string;
      [k: string]: unknown;
    }[];
    [k: string]: unknown;
  };
  minItems?: number;
  maxItems?: number;
  [k: string]: unknown;
}
export interface LegacyTitledEnumSchema {
  type: "string";
  title?: string;
  description?: string;
  default?: string;
  enum: string[];
  enumNames?: string[];
  [k: string]: unknown;
}
export interface ElicitRequestURLParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  mode: "url";
  message: string;
  url: string;
  elicitationId: string;
  task?: TaskMetadata;
  [k: string]: unknown;
}
export interface ElicitationCompleteNotification {
  jsonrpc: "2.0";
  method: "notifications/elicitation/complete";
  params: {
    elicitationId: string;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Error {
  code: number;
  message: string;
  data?: unknown;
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
  content: ContentBlock;
  [k: string]: unknown;
}
export interface Icons {
  icons?: Icon[];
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
  completions?: {
    [k: string]: unknown;
  };
  tasks?: {
    list?: {
      [k: string]: unknown;
    };
    cancel?: {
      [k: string]: unknown;
    };
    requests?: {
      tools?: {
        call?: {
          [k: string]: unknown;
        };
        [k: string]: unknown;
      };
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  experimental?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  [k: string]: unknown;
}
export interface JSONRPCErrorResponse {
  jsonrpc: "2.0";
  id?: RequestId;
  error: Error;
  [k: string]: unknown;
}
export interface JSONRPCRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: string;
  params?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface JSONRPCNotification {
  jsonrpc: "2.0";
  method: string;
  params?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface JSONRPCResultResponse {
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
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: {
    [k: string]: unknown;
  };
  arguments?: PromptArgument[];
  [k: string]: unknown;
}
export interface PromptArgument {
  name: string;
  title?: string;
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
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: {
    [k: string]: unknown;
  };
  mimeType?: string;
  annotations?: Annotations;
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
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: {
    [k: string]: unknown;
  };
  mimeType?: string;
  size?: number;
  annotations?: Annotations;
  [k: string]: unknown;
}
export interface ListRootsRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "roots/list";
  params?: RequestParams;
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
export interface LoggingMessageNotification {
  jsonrpc: "2.0";
  method: "notifications/message";
  params: LoggingMessageNotificationParams;
  [k: string]: unknown;
}
export interface LoggingMessageNotificationParams {
  _meta?: {
    [k: string]: unknown;
  };
  level: LoggingLevel;
  logger?: string;
  data: unknown;
  [k: string]: unknown;
}
export interface Notification {
  method: string;
  params?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface PaginatedRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: string;
  params?: PaginatedRequestParams;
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
  jsonrpc: "2.0";
  method: "notifications/prompts/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface ReadResourceResult {
  _meta?: {
    [k: string]: unknown;
  };
  contents: (TextResourceContents | BlobResourceContents)[];
  [k: string]: unknown;
}
export interface RelatedTaskMetadata {
  taskId: string;
  [k: string]: unknown;
}
export interface Request {
  method: string;
  params?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ResourceContents {
  uri: string;
  mimeType?: string;
  _meta?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ResourceListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/resources/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface ResourceRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  uri: string;
  [k: string]: unknown;
}
export interface ResourceUpdatedNotification {
  jsonrpc: "2.0";
  method: "notifications/resources/updated";
  params: ResourceUpdatedNotificationParams;
  [k: string]: unknown;
}
export interface ResourceUpdatedNotificationParams {
  _meta?: {
    [k: string]: unknown;
  };
  uri: string;
  [k: string]: unknown;
}
export interface ToolListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/tools/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface TaskAugmentedRequestParams {
  _meta?: {
    progressToken?: ProgressToken;
    [k: string]: unknown;
  };
  task?: TaskMetadata;
  [k: string]: unknown;
}
export interface URLElicitationRequiredError {
  jsonrpc: "2.0";
  id?: RequestId;
  error: Error & {
    code: -32042;
    data: {
      elicitations: ElicitRequestURLParams[];
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
