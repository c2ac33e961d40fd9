// MCP 2026-07-28. Generated from schemas/model by `npm run generate`; do not edit.

export type Role = "user" | "assistant";
export type RequestId = string | number;
export type JSONValue = JSONObject | JSONValue[] | (string | number | boolean | null);
export type LoggingLevel = "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";
export type ProgressToken = string | number;
export type InputResponse = CreateMessageResult | ListRootsResult | ElicitResult;
export type SamplingMessageContentBlock =
  TextContent | ImageContent | AudioContent | ToolUseContent | ToolResultContent;
export type ContentBlock = TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource;
export type InputRequest = CreateMessageRequest | ListRootsRequest | ElicitRequest;
export type ElicitRequestParams = ElicitRequestFormParams | ElicitRequestURLParams;
export type PrimitiveSchemaDefinition = StringSchema | NumberSchema | BooleanSchema | EnumSchema;
export type EnumSchema = SingleSelectEnumSchema | MultiSelectEnumSchema | LegacyTitledEnumSchema;
export type SingleSelectEnumSchema = UntitledSingleSelectEnumSchema | TitledSingleSelectEnumSchema;
export type MultiSelectEnumSchema = UntitledMultiSelectEnumSchema | TitledMultiSelectEnumSchema;
export type ClientRequest =
  | DiscoverRequest
  | SubscriptionsListenRequest
  | CompleteRequest
  | ListToolsRequest
  | CallToolRequest
  | ListPromptsRequest
  | GetPromptRequest
  | ListResourcesRequest
  | ListResourceTemplatesRequest
  | ReadResourceRequest;
export type Cursor = string;
export type JSONArray = JSONValue[];
export type JSONRPCMessage = (JSONRPCRequest | JSONRPCNotification) | JSONRPCResponse;
export type JSONRPCResponse = JSONRPCResultResponse | JSONRPCErrorResponse;
export type ResultType = string;
export type ServerNotification =
  | CancelledNotification
  | ProgressNotification
  | LoggingMessageNotification
  | ToolListChangedNotification
  | PromptListChangedNotification
  | ResourceListChangedNotification
  | ResourceUpdatedNotification
  | SubscriptionsAcknowledgedNotification;
export type ServerResult =
  | Result
  | InputRequiredResult
  | DiscoverResult
  | SubscriptionsListenResult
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
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface MetaObject {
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
  _meta?: MetaObject;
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
export interface CacheableResult {
  _meta?: ResultMetaObject;
  resultType: string;
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface ResultMetaObject {
  "io.modelcontextprotocol/serverInfo"?: Implementation;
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
export interface Icon {
  src: string;
  mimeType?: string;
  sizes?: string[];
  theme?: "light" | "dark";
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
  _meta: RequestMetaObject;
  name: string;
  arguments?: {
    [k: string]: unknown;
  };
  inputResponses?: InputResponses;
  requestState?: string;
  [k: string]: unknown;
}
export interface RequestMetaObject {
  "io.modelcontextprotocol/protocolVersion": string;
  "io.modelcontextprotocol/clientCapabilities": ClientCapabilities;
  "io.modelcontextprotocol/clientInfo"?: Implementation;
  "io.modelcontextprotocol/logLevel"?: LoggingLevel;
  progressToken?: ProgressToken;
  [k: string]: unknown;
}
export interface ClientCapabilities {
  roots?: {
    [k: string]: unknown;
  };
  sampling?: {
    context?: JSONObject;
    tools?: JSONObject;
    [k: string]: unknown;
  };
  elicitation?: {
    form?: JSONObject;
    url?: JSONObject;
    [k: string]: unknown;
  };
  experimental?: {
    [k: string]: JSONObject;
  };
  extensions?: {
    [k: string]: JSONObject;
  };
  [k: string]: unknown;
}
export interface JSONObject {
  [k: string]: JSONValue;
}
export interface InputResponses {
  [k: string]: InputResponse;
}
export interface CreateMessageResult {
  _meta?: MetaObject;
  role: Role;
  content: SamplingMessageContentBlock | SamplingMessageContentBlock[];
  model: string;
  stopReason?: string;
  [k: string]: unknown;
}
export interface TextContent {
  type: "text";
  text: string;
  annotations?: Annotations;
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ImageContent {
  type: "image";
  data: string;
  mimeType: string;
  annotations?: Annotations;
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ToolUseContent {
  type: "tool_use";
  id: string;
  name: string;
  input: {
    [k: string]: unknown;
  };
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ToolResultContent {
  type: "tool_result";
  toolUseId: string;
  content: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ResourceLink {
  type: "resource_link";
  uri: string;
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: MetaObject;
  mimeType?: string;
  size?: number;
  annotations?: Annotations;
  [k: string]: unknown;
}
export interface EmbeddedResource {
  type: "resource";
  resource: TextResourceContents | BlobResourceContents;
  annotations?: Annotations;
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface TextResourceContents {
  uri: string;
  mimeType?: string;
  _meta?: MetaObject;
  text: string;
  [k: string]: unknown;
}
export interface ListRootsResult {
  roots: Root[];
  [k: string]: unknown;
}
export interface Root {
  uri: string;
  name?: string;
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ElicitResult {
  action: "accept" | "decline" | "cancel";
  content?: {
    [k: string]: string | number | boolean | string[];
  };
  [k: string]: unknown;
}
export interface CallToolResult {
  _meta?: ResultMetaObject;
  resultType: string;
  content: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
  [k: string]: unknown;
}
export interface CallToolResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: CallToolResult | InputRequiredResult;
  [k: string]: unknown;
}
export interface InputRequiredResult {
  _meta?: ResultMetaObject;
  resultType: string;
  inputRequests?: InputRequests;
  requestState?: string;
  [k: string]: unknown;
}
export interface InputRequests {
  [k: string]: InputRequest;
}
export interface CreateMessageRequest {
  method: "sampling/createMessage";
  params: CreateMessageRequestParams;
  [k: string]: unknown;
}
export interface CreateMessageRequestParams {
  messages: SamplingMessage[];
  maxTokens: number;
  systemPrompt?: string;
  includeContext?: "none" | "thisServer" | "allServers";
  modelPreferences?: ModelPreferences;
  temperature?: number;
  stopSequences?: string[];
  metadata?: JSONObject;
  tools?: Tool[];
  toolChoice?: ToolChoice;
  [k: string]: unknown;
}
export interface SamplingMessage {
  role: Role;
  content: SamplingMessageContentBlock | SamplingMessageContentBlock[];
  _meta?: MetaObject;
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
  _meta?: MetaObject;
  inputSchema: {
    type: "object";
    $schema?: string;
    [k: string]: unknown;
  };
  outputSchema?: {
    $schema?: string;
    [k: string]: unknown;
  };
  annotations?: ToolAnnotations;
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
export interface ToolChoice {
  mode?: "auto" | "required" | "none";
  [k: string]: unknown;
}
export interface ListRootsRequest {
  method: "roots/list";
  params?: {
    _meta?: MetaObject;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface ElicitRequest {
  method: "elicitation/create";
  params: ElicitRequestParams;
  [k: string]: unknown;
}
export interface ElicitRequestFormParams {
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
  mode: "url";
  message: string;
  url: string;
  [k: string]: unknown;
}
export interface CancelledNotification {
  jsonrpc: "2.0";
  method: "notifications/cancelled";
  params: CancelledNotificationParams;
  [k: string]: unknown;
}
export interface CancelledNotificationParams {
  _meta?: NotificationMetaObject;
  requestId: RequestId;
  reason?: string;
  [k: string]: unknown;
}
export interface NotificationMetaObject {
  "io.modelcontextprotocol/subscriptionId"?: RequestId;
  [k: string]: unknown;
}
export interface DiscoverRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "server/discover";
  params: RequestParams;
  [k: string]: unknown;
}
export interface RequestParams {
  _meta: RequestMetaObject;
  [k: string]: unknown;
}
export interface SubscriptionsListenRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "subscriptions/listen";
  params: SubscriptionsListenRequestParams;
  [k: string]: unknown;
}
export interface SubscriptionsListenRequestParams {
  _meta: RequestMetaObject;
  notifications: SubscriptionFilter;
  [k: string]: unknown;
}
export interface SubscriptionFilter {
  toolsListChanged?: boolean;
  promptsListChanged?: boolean;
  resourcesListChanged?: boolean;
  resourceSubscriptions?: string[];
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
  _meta: RequestMetaObject;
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
  params: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface PaginatedRequestParams {
  _meta: RequestMetaObject;
  cursor?: string;
  [k: string]: unknown;
}
export interface ListPromptsRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "prompts/list";
  params: PaginatedRequestParams;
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
  _meta: RequestMetaObject;
  name: string;
  arguments?: {
    [k: string]: string;
  };
  inputResponses?: InputResponses;
  requestState?: string;
  [k: string]: unknown;
}
export interface ListResourcesRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/list";
  params: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface ListResourceTemplatesRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: "resources/templates/list";
  params: PaginatedRequestParams;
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
  _meta: RequestMetaObject;
  uri: string;
  inputResponses?: InputResponses;
  requestState?: string;
  [k: string]: unknown;
}
export interface Result {
  _meta?: ResultMetaObject;
  resultType: string;
  [k: string]: unknown;
}
export interface CompleteResult {
  _meta?: ResultMetaObject;
  resultType: string;
  completion: {
    /**
     * @maxItems 100
     */
    values: string[];
    total?: number;
    hasMore?: boolean;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface CompleteResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: CompleteResult;
  [k: string]: unknown;
}
export interface DiscoverResult {
  _meta?: ResultMetaObject;
  resultType: string;
  supportedVersions: string[];
  capabilities: ServerCapabilities;
  instructions?: string;
  ttlMs: number;
  cacheScope: "public" | "private";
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
  logging?: JSONObject;
  completions?: JSONObject;
  experimental?: {
    [k: string]: JSONObject;
  };
  extensions?: {
    [k: string]: JSONObject;
  };
  [k: string]: unknown;
}
export interface DiscoverResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: DiscoverResult;
  [k: string]: unknown;
}
export interface Error {
  code: number;
  message: string;
  data?: unknown;
  [k: string]: unknown;
}
export interface GetPromptResult {
  _meta?: ResultMetaObject;
  resultType: string;
  description?: string;
  messages: PromptMessage[];
  [k: string]: unknown;
}
export interface PromptMessage {
  role: Role;
  content: ContentBlock;
  [k: string]: unknown;
}
export interface GetPromptResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: GetPromptResult | InputRequiredResult;
  [k: string]: unknown;
}
export interface HeaderMismatchError {
  jsonrpc: "2.0";
  id?: RequestId;
  error: Error & {
    code: -32020;
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Icons {
  icons?: Icon[];
  [k: string]: unknown;
}
export interface InputResponseRequestParams {
  _meta: RequestMetaObject;
  inputResponses?: InputResponses;
  requestState?: string;
  [k: string]: unknown;
}
export interface InternalError {
  code: -32603;
  message: string;
  data?: unknown;
  [k: string]: unknown;
}
export interface InvalidParamsError {
  code: -32602;
  message: string;
  data?: unknown;
  [k: string]: unknown;
}
export interface InvalidRequestError {
  code: -32600;
  message: string;
  data?: unknown;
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
  _meta?: ResultMetaObject;
  resultType: string;
  prompts: Prompt[];
  nextCursor?: string;
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface Prompt {
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: MetaObject;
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
export interface ListPromptsResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: ListPromptsResult;
  [k: string]: unknown;
}
export interface ListResourceTemplatesResult {
  _meta?: ResultMetaObject;
  resultType: string;
  resourceTemplates: ResourceTemplate[];
  nextCursor?: string;
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface ResourceTemplate {
  uriTemplate: string;
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: MetaObject;
  mimeType?: string;
  annotations?: Annotations;
  [k: string]: unknown;
}
export interface ListResourceTemplatesResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: ListResourceTemplatesResult;
  [k: string]: unknown;
}
export interface ListResourcesResult {
  _meta?: ResultMetaObject;
  resultType: string;
  resources: Resource[];
  nextCursor?: string;
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface Resource {
  uri: string;
  name: string;
  title?: string;
  description?: string;
  icons?: Icon[];
  _meta?: MetaObject;
  mimeType?: string;
  size?: number;
  annotations?: Annotations;
  [k: string]: unknown;
}
export interface ListResourcesResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: ListResourcesResult;
  [k: string]: unknown;
}
export interface ListToolsResult {
  _meta?: ResultMetaObject;
  resultType: string;
  tools: Tool[];
  nextCursor?: string;
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface ListToolsResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: ListToolsResult;
  [k: string]: unknown;
}
export interface LoggingMessageNotification {
  jsonrpc: "2.0";
  method: "notifications/message";
  params: LoggingMessageNotificationParams;
  [k: string]: unknown;
}
export interface LoggingMessageNotificationParams {
  _meta?: NotificationMetaObject;
  level: LoggingLevel;
  logger?: string;
  data: unknown;
  [k: string]: unknown;
}
export interface MethodNotFoundError {
  code: -32601;
  message: string;
  data?: unknown;
  [k: string]: unknown;
}
export interface MissingRequiredClientCapabilityError {
  jsonrpc: "2.0";
  id?: RequestId;
  error: Error & {
    code: -32021;
    data: {
      requiredCapabilities: ClientCapabilities;
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface Notification {
  method: string;
  params?: {
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
export interface NotificationParams {
  _meta?: NotificationMetaObject;
  [k: string]: unknown;
}
export interface PaginatedRequest {
  jsonrpc: "2.0";
  id: RequestId;
  method: string;
  params: PaginatedRequestParams;
  [k: string]: unknown;
}
export interface PaginatedResult {
  _meta?: ResultMetaObject;
  resultType: string;
  nextCursor?: string;
  [k: string]: unknown;
}
export interface ParseError {
  code: -32700;
  message: string;
  data?: unknown;
  [k: string]: unknown;
}
export interface ProgressNotification {
  jsonrpc: "2.0";
  method: "notifications/progress";
  params: ProgressNotificationParams;
  [k: string]: unknown;
}
export interface ProgressNotificationParams {
  _meta?: NotificationMetaObject;
  progressToken: ProgressToken;
  progress: number;
  total?: number;
  message?: string;
  [k: string]: unknown;
}
export interface PromptListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/prompts/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface ReadResourceResult {
  _meta?: ResultMetaObject;
  resultType: string;
  contents: (TextResourceContents | BlobResourceContents)[];
  ttlMs: number;
  cacheScope: "public" | "private";
  [k: string]: unknown;
}
export interface ReadResourceResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: ReadResourceResult | InputRequiredResult;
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
  _meta?: MetaObject;
  [k: string]: unknown;
}
export interface ResourceListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/resources/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface ResourceRequestParams {
  _meta: RequestMetaObject;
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
  _meta?: NotificationMetaObject;
  uri: string;
  [k: string]: unknown;
}
export interface ToolListChangedNotification {
  jsonrpc: "2.0";
  method: "notifications/tools/list_changed";
  params?: NotificationParams;
  [k: string]: unknown;
}
export interface SubscriptionsAcknowledgedNotification {
  jsonrpc: "2.0";
  method: "notifications/subscriptions/acknowledged";
  params: SubscriptionsAcknowledgedNotificationParams;
  [k: string]: unknown;
}
export interface SubscriptionsAcknowledgedNotificationParams {
  _meta?: NotificationMetaObject;
  notifications: SubscriptionFilter;
  [k: string]: unknown;
}
export interface SubscriptionsListenResult {
  _meta: SubscriptionsListenResultMetaObject;
  resultType: string;
  [k: string]: unknown;
}
export interface SubscriptionsListenResultMetaObject {
  "io.modelcontextprotocol/subscriptionId": RequestId;
  "io.modelcontextprotocol/serverInfo"?: Implementation;
  [k: string]: unknown;
}
export interface SubscriptionsListenResultResponse {
  jsonrpc: "2.0";
  id: RequestId;
  result: SubscriptionsListenResult;
  [k: string]: unknown;
}
export interface UnsupportedProtocolVersionError {
  jsonrpc: "2.0";
  id?: RequestId;
  error: Error & {
    code: -32022;
    data: {
      requested: string;
      supported: string[];
      [k: string]: unknown;
    };
    [k: string]: unknown;
  };
  [k: string]: unknown;
}
