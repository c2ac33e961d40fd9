import { dig } from "../basics/json.js";
import { NO_SUCH_NAME } from "./names.js";

const ONLY_ASKS =
  /^(?:initialize$|ping$|server\/discover$|(?:notifications|logging|completion|subscriptions|prompts|resources|skills)\/|tools\/list$|tasks\/(?:get|list|result)$)/;

/** Whether a message, or batch, may be sent a second time. A real tool may have run even if its call was turned away. */
export function isRepeatable(value: unknown): boolean {
  return [value].flat().every((message) => {
    const method = dig(message, "method");
    if (typeof method !== "string" || ONLY_ASKS.test(method) || method.includes(NO_SUCH_NAME)) return true;
    const name = dig(message, "params", method === "tools/call" ? "name" : "taskId");
    return typeof name === "string" ? name.includes(NO_SUCH_NAME) : method === "tools/call";
  });
}
