import type { Sender } from "../schemas/protocol.js";
import type { HeaderChanges, HttpExchange } from "./http/exchange.js";
import { dig, isObject } from "./json.js";
import type { Place } from "./reproduce/trail.js";

export type FrameDefect =
  /** Text that is no JSON-RPC message, such as a banner, a log line or a blank line. */
  | "not-a-message"
  | "invalid-utf8"
  /** One message spread over several lines. */
  | "embedded-newline"
  /** No newline came between the message before and this frame, or the end of the output. */
  | "missing-newline"
  /** Found behind other text on its line or outside a `message` event, so it may be only a copy of a message. */
  | "behind-noise";

/** Why the checker sent a frame, where that changes how the answer is judged. */
export interface Intent {
  /** The one fault that it carries on purpose. */
  readonly faulty?: string | undefined;
  /** The server may be unable to read an id from it, and nothing binds its reaction. */
  readonly unreadable?: boolean | undefined;
  /** It asks whether the server is modern. If the connection turns out legacy, monitors do not judge the answer. */
  readonly probesEra?: boolean | undefined;
  /** On stdio, only this many characters are written at once. The rest goes out ahead of the next frame. */
  readonly splitAt?: number | undefined;
  /** Over HTTP, laid over the usual headers. */
  readonly headers?: HeaderChanges | undefined;
}

/** One unit on the wire: a line of stdio, an HTTP body or the data of an event. It holds a message, a batch or noise. */
export interface Frame {
  readonly from: Sender;
  /** Exactly what the checker wrote, or the start of what the server did. */
  readonly text: string;
  /** Its whole length on the wire, when it was read there. */
  readonly bytes?: number;
  /** The parsed JSON, or undefined for noise. */
  readonly value: unknown;
  readonly defects: readonly FrameDefect[];
  readonly intent?: Intent;
  /** The HTTP request that carried it, or whose response did. */
  http?: HttpExchange;
  /** Set by its connection. */
  place?: Place;
}

export function holdsResponse({ value }: Pick<Frame, "value">): boolean {
  return (Array.isArray(value) ? value : [value]).some(
    (body) => dig(body, "result") !== undefined || dig(body, "error") !== undefined,
  );
}

/** Tells an attempt at JSON-RPC, however faulty, from a structured log line. */
export function looksLikeJsonRpc(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every((item) => isObject(item) && looksLikeJsonRpc(item));
  if (!isObject(value)) return false;
  if ("jsonrpc" in value || ("id" in value && ("result" in value || "error" in value))) return true;
  // An error for unreadable input has no id to go by.
  if (Object.keys(value).length === 1 && typeof dig(value, "error", "code") === "number") return true;
  return typeof value.method === "string" && (value.method.includes("/") || value.method === "ping");
}
