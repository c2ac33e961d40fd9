import { objectOr } from "../basics/json.js";
import type { RpcError } from "../wire/message.js";
import { ERROR } from "../wire/names.js";

const SAYS_THROTTLED = /rate.?limit|too many (?:requests|calls|reads)|throttl|slow down|quota|try again (?:later|in)/i;
const WITH_MEANING = new Set<unknown>(Object.values(ERROR));

/** Whether an error says of itself that it is a rate limit. No code is set aside for one. */
export function saysThrottled({ code, message, data }: RpcError): boolean {
  return code === 429 || SAYS_THROTTLED.test(message) || Object.keys(objectOr(data)).some(isRetryAfter);
}

/** A code that the server made up may be a rate limit in other words. */
export function hasOwnCode({ code }: RpcError): boolean {
  return code !== undefined && !WITH_MEANING.has(code);
}

/** How long the error asks the client to wait, or 0. */
export function wishedPauseMs({ data }: RpcError): number {
  const [key = "", wish] = Object.entries(objectOr(data)).find(([name]) => isRetryAfter(name)) ?? [];
  return typeof wish === "number" ? wish * (/ms$|milli/i.test(key) ? 1 : 1000) : 0;
}

function isRetryAfter(key: string): boolean {
  return /^retry.?after/i.test(key);
}
