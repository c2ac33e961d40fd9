import type { Frame } from "../frame.js";

export const JSON_TYPE = "application/json";
export const EVENT_STREAM = "text/event-stream";
export const POST_HEADERS = { "Content-Type": JSON_TYPE, Accept: `${JSON_TYPE}, ${EVENT_STREAM}` } as const;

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
  readonly purpose: "message" | "listen" | "resume" | "end-session" | "probe";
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

export function withChanges(
  headers: Readonly<Record<string, string>>,
  changes: HeaderChanges = {},
): Record<string, string> {
  const result = { ...headers };
  for (const changed of Object.keys(changes)) {
    for (const name in result) if (name.toLowerCase() === changed.toLowerCase()) delete result[name];
    const value = changes[changed];
    if (value !== undefined) result[changed] = value;
  }
  return result;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?])$/.test(hostname);
}

export function isSuccess({ status = 0 }: HttpExchange): boolean {
  return status >= 200 && status < 300;
}

export const WANTS_CREDENTIALS = "the server wants other credentials";

/** Why the response says nothing about conformance, if so: the request never reached the MCP server proper. */
export function obstacleIn({ status }: HttpExchange): string | undefined {
  if (status === 429) return "the server limits the rate of requests (HTTP 429)";
  if (status === 503) return "the server is unavailable (HTTP 503)";
  if (status === 401 || status === 403) return `${WANTS_CREDENTIALS} (HTTP ${status})`;
  return undefined;
}

/** Reads on after "got": `HTTP 400 (application/json)`. */
export function describeResponse({ status, mediaType, failure }: HttpExchange): string {
  if (status === undefined) return failure ? `no response (${failure.code})` : "no response";
  return `HTTP ${status}${mediaType ? ` (${mediaType})` : ""}`;
}

/** What a client would send as `Last-Event-ID`. The parser reports no event that has only an id, as priming may. */
export function lastEventIdOf({ events, text }: HttpExchange): string | undefined {
  return events.findLast(({ id }) => id !== undefined)?.id ?? /^id: ?(.*)[\r\n]/m.exec(text)?.[1];
}

/** The request line and the headers that differ from one request to the next. */
export function describeRequest({ request: { method, url, headers, anonymous } }: HttpExchange): string {
  const usual: Readonly<Record<string, string>> = POST_HEADERS;
  const notable = Object.entries(headers).filter(([name, value]) => usual[name] !== value);
  const notes = [
    ...notable.map(([name, value]) => `${name}: ${value}`),
    ...(anonymous ? ["no credentials of the user's"] : []),
  ];
  return `${method} ${url.pathname}${notes.length > 0 ? ` [${notes.join("; ")}]` : ""}`;
}
