import { declares } from "../wire/capabilities.js";
import type { Call } from "../wire/message.js";
import type { JsonObject } from "../basics/json.js";

/** The content with which forms are accepted. Without any they are declined. */
export type FormAnswer = JsonObject | "cancel" | undefined;

const SAMPLED = { role: "assistant", content: { type: "text", text: "OK" }, model: "none", stopReason: "endTurn" };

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
  if (method === "roots/list" && declares(declared, "roots")) return { roots: [] };
  if (method === "sampling/createMessage" && declares(declared, "sampling")) return SAMPLED;
  if (method !== "elicitation/create" || !declares(declared, "elicitation")) return undefined;
  if (answer === "cancel") return { action: "cancel" };
  return answer && params.mode !== "url" ? { action: "accept", content: answer } : { action: "decline" };
}

/** Every request from the server is answered, since an open one can keep it waiting or alive. */
export function answerTo({ method, params, body }: Call, declared: JsonObject, answer?: FormAnswer): JsonObject {
  const result = method === "ping" ? {} : resultFor(method, params, declared, answer);
  const outcome = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  return { jsonrpc: "2.0", id: body.id, ...outcome };
}
