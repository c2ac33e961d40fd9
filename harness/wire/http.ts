import { dig } from "../basics/json.js";
import type { HeaderChanges, HttpExchange } from "./frame.js";
import { ERROR } from "./names.js";

export const JSON_TYPE = "application/json";
export const EVENT_STREAM = "text/event-stream";
export const POST_HEADERS = { "Content-Type": JSON_TYPE, Accept: `${JSON_TYPE}, ${EVENT_STREAM}` } as const;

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

/** Whether it says that a session is not known: with 404, or as many servers do, with 400 and in words. */
export function forgetsSession({ status, json, text }: HttpExchange): boolean {
  if (status === 404) return dig(json, "error", "code") !== ERROR.methodNotFound;
  return status === 400 && /session|not initiali[sz]ed/i.test(text);
}

export const WANTS_CREDENTIALS = "the server wants other credentials";
export const HOW_TO_GET_IN =
  "For the rest, sign in with --oauth, point the server at --test-issuer <loopback url>, or give --header 'Authorization: Bearer ${TOKEN}'.";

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

/** Whether the response turns the credentials down. */
export function isRefusal({ status }: HttpExchange): boolean {
  return status === 401 || status === 403;
}

/** Whether an opening let the client in. */
export function wasServed(opening: HttpExchange): boolean {
  const named = opening.events.some(({ type }) => type === "endpoint");
  return isSuccess(opening) && (named || opening.frames.some(({ value }) => dig(value, "result")));
}
