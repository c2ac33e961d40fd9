import { asksFor, FORM, LINK } from "../reference/asking.js";
import { extraTool } from "../reference/calls.js";
import { configure, textResult } from "../reference/index.js";
import { withTasks } from "../reference/tasks.js";

export const RICH_SCHEMA = {
  type: "object",
  properties: {
    region: { type: "string", pattern: "^[a-z]+$", minLength: 2, "x-mcp-header": "Region" },
    limit: { type: "integer", minimum: 1, maximum: 9, multipleOf: 1, default: 2, "x-mcp-header": "Limit" },
    tags: { type: "array", items: { enum: ["a", "b"] }, minItems: 1, maxItems: 3, uniqueItems: true },
    when: { oneOf: [{ type: "string", format: "date" }, { const: null }] },
    tree: { $ref: "#/$defs/node" },
  },
  required: ["region", "limit", "tags", "when", "tree"],
  additionalProperties: false,
  $defs: { node: { type: "object", properties: { next: { $ref: "#/$defs/node" } } } },
};

const BLOCKS = [
  { type: "text", text: "{}", annotations: { lastModified: "2025-01-01T00:00:00Z" }, _meta: { "com.example/a": 1 } },
  { type: "resource", resource: { uri: "note:a", mimeType: "text/plain", blob: "YQ==" } },
];
const SAMPLING = { messages: [{ role: "user", content: { type: "text", text: "Hi" } }], maxTokens: 5 };

const richTool = extraTool({
  inputSchema: RICH_SCHEMA,
  outputSchema: { type: "object", properties: { done: { type: "boolean" } } },
  run: () => ({ ...textResult(""), content: BLOCKS, structuredContent: {} }),
});
const onePage = configure((server) => void (server.pageSize = 20));

/** Setups of the reference server that between them use every feature, each with the calls that reach it. */
export const SERVERS = {
  paged: { plants: [richTool], calls: { callReadOnly: true } },
  tasks: { plants: [onePage, withTasks()], calls: { callReadOnly: true } },
  form: { plants: [onePage, asksFor("elicitation/create", FORM)], calls: { call: "ask" } },
  link: { plants: [onePage, asksFor("elicitation/create", LINK, "2025-11-25")], calls: { call: "ask" } },
  sampling: { plants: [onePage, asksFor("sampling/createMessage", SAMPLING)], calls: { call: "ask" } },
};
