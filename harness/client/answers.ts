import { declares } from "../wire/capabilities.js";
import type { Call } from "../wire/message.js";
import { NO_SUCH_NAME } from "../wire/names.js";
import { dig, listOr, type JsonObject } from "../basics/json.js";

/** The content with which forms are accepted. Without any they are declined. `fail` answers all asks with an error. */
export type FormAnswer = JsonObject | "cancel" | "fail" | undefined;

export const CLIENT_FAILURE = { code: -32603, message: "The client could not serve this request" };

const SAMPLED = { role: "assistant", content: { type: "text", text: "OK" }, model: "none", stopReason: "endTurn" };
/** Two at once, which both need a result, of a tool that does not exist, so that nothing runs. */
const TOOL_USES = ["use-1", "use-2"].map((id) => ({ type: "tool_use", id, name: NO_SUCH_NAME, input: {} }));

function sampled({ tools, toolChoice, messages }: JsonObject, declared: JsonObject): JsonObject {
  const mayUse = declares(declared, "sampling.tools") && listOr(tools).length > 0 && dig(toolChoice, "mode") !== "none";
  const uses = mayUse && !JSON.stringify(listOr(messages)).includes(NO_SUCH_NAME);
  return uses ? { ...SAMPLED, content: TOOL_USES, stopReason: "toolUse" } : SAMPLED;
}

/**
 * The least that a host may say, or undefined for what the client did not declare. It shares no folder, opens no URL
 * and accepts a form only with the user's own answer.
 */
export function resultFor(
  method: unknown,
  params: JsonObject,
  declared: JsonObject,
  answer?: FormAnswer,
): JsonObject | undefined {
  if (answer === "fail") return undefined;
  if (method === "roots/list" && declares(declared, "roots")) return { roots: [] };
  if (method === "sampling/createMessage" && declares(declared, "sampling")) return sampled(params, declared);
  if (method !== "elicitation/create" || !declares(declared, "elicitation")) return undefined;
  if (answer === "cancel") return { action: "cancel" };
  return answer && params.mode !== "url" ? { action: "accept", content: answer } : { action: "decline" };
}

/** Every request from the server is answered, since an open one can keep it waiting or alive. */
export function answerTo({ method, params, body }: Call, declared: JsonObject, answer?: FormAnswer): JsonObject {
  const result = method === "ping" ? {} : resultFor(method, params, declared, answer);
  const error = answer === "fail" ? CLIENT_FAILURE : { code: -32601, message: "Method not found" };
  return { jsonrpc: "2.0", id: body.id, ...(result ? { result } : { error }) };
}
