import { isObject, listOr, objectOr, type JsonObject } from "../../schemas/json.js";

/** A tool as a host describes it to the model. */
export interface OfferedTool {
  readonly name: string;
  /** Codex groups each server's tools. */
  readonly namespace?: string;
  readonly description: string;
  readonly schema: unknown;
}

/** Just enough of a model API to read what a host sends, and to answer "ok" or call tools. */
export interface ModelApi {
  readonly path: RegExp;
  toolsIn(request: JsonObject): OfferedTool[];
  /** The data of each event of the streamed reply. */
  reply(calls: readonly OfferedTool[]): JsonObject[];
}

const objects = (value: unknown): JsonObject[] => listOr(value).filter(isObject);

function offered({ name, description }: JsonObject, schema: unknown): OfferedTool {
  return { name: String(name), description: typeof description === "string" ? description : "", schema };
}

export const ANTHROPIC: ModelApi = {
  path: /\/v1\/messages(\?|$)/,
  toolsIn: ({ tools }) => objects(tools).map((tool) => offered(tool, tool.input_schema)),
  reply(calls) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const uses = calls.map(({ name }, index) => ({ type: "tool_use", id: `toolu_${index}`, name, input: {} }));
    const blocks = uses.length > 0 ? uses : [{ type: "text", text: "" }];
    const delta =
      uses.length > 0 ? { type: "input_json_delta", partial_json: "{}" } : { type: "text_delta", text: "ok" };
    const id = `msg_${uses.length}`;
    return [
      {
        type: "message_start",
        message: { id, type: "message", role: "assistant", model: "stand-in", content: [], usage },
      },
      ...blocks.flatMap((content_block, index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: uses.length > 0 ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const RESPONSES: ModelApi = {
  path: /\/v1\/responses$/,
  toolsIn: ({ tools }) =>
    objects(tools).flatMap((entry) =>
      entry.type === "namespace"
        ? objects(entry.tools).map((tool) => ({ ...offered(tool, tool.parameters), namespace: String(entry.name) }))
        : offered(entry, entry.parameters),
    ),
  reply(calls) {
    const items = calls.map(({ name, namespace }, index) => {
      return { type: "function_call", call_id: `call_${index}`, name, namespace, arguments: "{}" };
    });
    const ok = { type: "message", id: "msg", role: "assistant", content: [{ type: "output_text", text: "ok" }] };
    return [
      { type: "response.created", response: { id: "response" } },
      ...(items.length > 0 ? items : [ok]).map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id: "response" } },
    ];
  },
};

export const CHAT_COMPLETIONS: ModelApi = {
  path: /\/v1\/chat\/completions$/,
  toolsIn: ({ tools }) =>
    objects(tools)
      .map((tool) => objectOr(tool.function))
      .map((tool) => offered(tool, tool.parameters)),
  reply(calls) {
    const tool_calls = calls.map(({ name }, index) => {
      return { index, id: `call_${index}`, type: "function", function: { name, arguments: "{}" } };
    });
    const chunk = (delta: JsonObject, finish_reason: string | null): JsonObject => ({
      id: "chat",
      object: "chat.completion.chunk",
      created: 1,
      model: "stand-in",
      choices: [{ index: 0, delta, finish_reason }],
    });
    return calls.length > 0
      ? [chunk({ role: "assistant", tool_calls }, null), chunk({}, "tool_calls")]
      : [chunk({ role: "assistant", content: "ok" }, null), chunk({}, "stop")];
  },
};

export const GEMINI: ModelApi = {
  path: /:streamGenerateContent/,
  toolsIn: ({ tools }) =>
    objects(tools)
      .flatMap((group) => objects(group.functionDeclarations))
      .map((tool) => offered(tool, tool.parametersJsonSchema)),
  reply(calls) {
    const parts = calls.length > 0 ? calls.map(({ name }) => ({ functionCall: { name, args: {} } })) : [{ text: "ok" }];
    return [{ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] }];
  },
};
