import type { Span } from "../revisions.js";
import {
  anyObject,
  arrayOf,
  choice,
  define,
  during,
  fraction,
  integer,
  literal,
  namedDuring,
  number,
  object,
  optional,
  partial,
  since,
  string,
  union,
} from "./builders.js";
import { itemMeta, MetaObject, Role, settings } from "./common.js";
import { AudioContent, ImageContent, TextContent } from "./content.js";
import { inputRequest, inputRequestParams, inputResponse } from "./messages.js";
import { taskAugmented } from "./tasks.js";
import { Tool, toolOutput } from "./tool.js";

const TOOL_USE = { since: "2025-11-25" } as const satisfies Span;

const ToolUseContent = define(
  "ToolUseContent",
  object({ type: literal("tool_use"), id: string, name: string, input: anyObject, ...itemMeta }),
  TOOL_USE,
);
const ToolResultContent = define(
  "ToolResultContent",
  object({ type: literal("tool_result"), toolUseId: string, ...toolOutput, ...itemMeta }),
  TOOL_USE,
);
const ToolChoice = define("ToolChoice", partial({ mode: choice("auto", "required", "none") }), TOOL_USE);

const block = namedDuring(
  TOOL_USE,
  "SamplingMessageContentBlock",
  union(TextContent, ImageContent, AudioContent, ToolUseContent, ToolResultContent),
);
const turn = { role: Role, content: union(block, during(TOOL_USE, arrayOf(block))) };
const SamplingMessage = define(
  "SamplingMessage",
  object({ ...turn, _meta: since("2025-11-25", optional(MetaObject)) }),
);

const ModelPreferences = define(
  "ModelPreferences",
  partial({
    hints: arrayOf(define("ModelHint", partial({ name: string }))),
    costPriority: fraction,
    speedPriority: fraction,
    intelligencePriority: fraction,
  }),
);

export const CreateMessageRequest = inputRequest(
  "sampling/createMessage",
  inputRequestParams("CreateMessageRequestParams", {
    messages: arrayOf(SamplingMessage),
    maxTokens: integer,
    systemPrompt: optional(string),
    includeContext: optional(choice("none", "thisServer", "allServers")),
    modelPreferences: optional(ModelPreferences),
    temperature: optional(number),
    stopSequences: optional(arrayOf(string)),
    metadata: optional(settings),
    tools: during(TOOL_USE, optional(arrayOf(Tool))),
    toolChoice: optional(ToolChoice),
    ...taskAugmented,
  }),
);

export const CreateMessageResult = inputResponse("CreateMessageResult", {
  ...turn,
  model: string,
  stopReason: optional(string),
  _meta: optional(MetaObject),
});
