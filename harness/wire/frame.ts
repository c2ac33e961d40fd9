import type { Sender } from "../../schemas/protocol.js";
import { dig, isObject } from "../basics/json.js";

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

export type Arrival = Pick<Frame, "value" | "bytes">;

/** Where a frame stands on its connection. It points at no arbitrary earlier frame, so no chain of traffic forms. */
export interface Place {
  readonly connection: ConnectionFacts;
  readonly order: number;
  /** As much of the opening as had been sent before it. */
  readonly opening: readonly Frame[];
  /** On a frame from the server: the request that it answers, or else what may have prompted it. */
  readonly prompts: readonly Frame[];
  /** On a request: the notification that called it off. */
  cancellation?: Frame;
  /** On a call that is made again: the first. */
  follows?: Frame | undefined;
}

/** What a replay has to know of a connection, beyond its frames. */
export interface ConnectionFacts {
  startupMs: number;
  slowestReplyMs: number;
  /** Some servers serve nothing until they have it. */
  rootsAnswer: string | undefined;
}

/** A header set to undefined is left out, also when it is one of the usual ones. Names match in any letter case. */
export type HeaderChanges = Readonly<Record<string, string | undefined>>;

export interface HttpRequest {
  readonly method: "GET" | "POST" | "DELETE";
  readonly url: URL;
  /** Without the user's own headers, which are added at the last moment so that no record holds them. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | undefined;
  /** Leaves out the user's headers and the URL's user name, password and query. */
  readonly anonymous?: boolean | undefined;
  /** It holds a code, client or token that only this run has, so nobody can send it again. */
  readonly oneOff?: boolean | undefined;
}

export interface StreamEvent {
  readonly id: string | undefined;
  /** `message` when the event names no type. */
  readonly type: string;
  /** The start of its data. It is empty in a priming event. */
  readonly data: string;
  /** Set for a `message` event that has data. */
  readonly frame: Frame | undefined;
}

/** One HTTP request and as much of its response as has arrived. */
export interface HttpExchange {
  readonly request: HttpRequest;
  /** Why it was made: to carry a frame, as the standing GET stream, to resume a stream, or by a rule's own hand. */
  readonly purpose: "message" | "listen" | "resume" | "end-session" | "probe" | "sign-in";
  /** The frame in its body; for `resume`, the one whose stream it continues. */
  readonly carries: Frame | undefined;
  /** Where same-origin redirects led, in order. */
  readonly redirects: URL[];
  /** Undefined until the response's head arrives. */
  status: number | undefined;
  /** Names are in lower case, and a repeated header is joined with commas. */
  headers: Readonly<Record<string, string>>;
  /** The content type in lower case, without parameters. Empty when there is none. */
  mediaType: string;
  /** The start of the body. */
  text: string;
  bodyBytes: number;
  /** The parsed body, when it is JSON of any kind. */
  json: unknown;
  /** What a JSON body or the events of a stream held. */
  readonly frames: Frame[];
  readonly events: StreamEvent[];
  /** The stream's last `retry` field. */
  retryMs: number | undefined;
  /** The first line of the stream that is a JSON-RPC message with no field name before it. */
  strayLine: string | undefined;
  /** The stream ended inside an event, which a client then drops. */
  endsMidEvent: boolean;
  /** Undefined while it is open. */
  end: "complete" | "closed-by-checker" | "broken" | undefined;
  /** With `broken`: the system's error. */
  failure: { readonly code: string; readonly message: string } | undefined;
  /** On a refused opening: the GET that then tried the older transport. */
  fallback?: HttpExchange;
  /** It only served to find the transport, so no rule judges it. */
  unjudged?: true;
  /** Resolves when the head has arrived, or never will. */
  readonly answered: Promise<void>;
  readonly finished: Promise<void>;
  close(): void;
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

export function methodOf(frame: Frame | undefined): unknown {
  return dig(frame?.value, "method");
}
