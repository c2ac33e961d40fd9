import type { Call } from "./conversation.js";
import type { JsonObject } from "./json.js";

/** The least that a host may say. It shares no folder and accepts nothing on a user's behalf. */
const RESULTS = new Map<string, { capability?: string; result: JsonObject }>([
  ["ping", { result: {} }],
  ["roots/list", { capability: "roots", result: { roots: [] } }],
  ["elicitation/create", { capability: "elicitation", result: { action: "decline" } }],
  [
    "sampling/createMessage",
    {
      capability: "sampling",
      result: { role: "assistant", content: { type: "text", text: "OK" }, model: "none", stopReason: "endTurn" },
    },
  ],
]);

/** Every request from the server is answered, since an open one can keep it waiting or alive. */
export function answerTo({ method, body }: Call, declared: JsonObject): JsonObject {
  const known = RESULTS.get(method);
  const offered = known && (known.capability === undefined || known.capability in declared);
  const outcome = offered ? { result: known.result } : { error: { code: -32601, message: "Method not found" } };
  return { jsonrpc: "2.0", id: body.id, ...outcome };
}
