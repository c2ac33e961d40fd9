import { TASKS } from "../methods.js";
import { LEGACY } from "../revisions.js";
import {
  anyObject,
  anything,
  arrayOf,
  boolean,
  changing,
  choice,
  define,
  during,
  literal,
  mapOf,
  object,
  optional,
  partial,
  since,
  string,
} from "./builders.js";
import { listed } from "./common.js";
import { ContentBlock } from "./content.js";

const schemaKeywords = {
  $schema: since("2025-11-25", optional(string)),
  properties: during(LEGACY, optional(mapOf(anyObject))),
  required: during(LEGACY, optional(arrayOf(string))),
};

const ToolAnnotations = define(
  "ToolAnnotations",
  partial({
    title: string,
    readOnlyHint: boolean,
    destructiveHint: boolean,
    idempotentHint: boolean,
    openWorldHint: boolean,
  }),
  { since: "2025-03-26" },
);

const ToolExecution = define(
  "ToolExecution",
  partial({ taskSupport: choice("forbidden", "optional", "required") }),
  TASKS,
);

export const Tool = define(
  "Tool",
  object({
    ...listed,
    inputSchema: object({ type: literal("object"), ...schemaKeywords }),
    outputSchema: since("2025-06-18", optional(object({ type: during(LEGACY, literal("object")), ...schemaKeywords }))),
    annotations: optional(ToolAnnotations),
    execution: optional(ToolExecution),
  }),
);

/** What running a tool yields, whether in a `tools/call` result or in a sampling message. */
export const toolOutput = {
  content: arrayOf(ContentBlock),
  structuredContent: since("2025-06-18", optional(changing(anyObject, { "2026-07-28": anything }))),
  isError: optional(boolean),
};
