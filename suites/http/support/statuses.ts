import {
  Blocked,
  describeResponse,
  EVENT_STREAM,
  isObject,
  isSuccess,
  Missed,
  traffic,
  type Clause,
  type Client,
  type HttpExchange,
  type RawRequest,
} from "../../../harness/api.js";
import type { Level } from "../../../reports/report.js";
import { LEGACY, MODERN } from "../../../schemas/revisions.js";
import { idOf, methodCarried } from "../../shared/events.js";
import { exchangeWith, postOf } from "../../shared/http.js";
import { codeIn } from "../../traffic/mirrored.js";
import { usualReply } from "../../traffic/mishap.js";

export const ANY_HTTP = ["streamable-http", "http+sse"] as const;
export const NO_SESSION = "the server issues no session id";

/** The revisions in which Streamable HTTP has sessions and a GET stream. */
export const WITH_SESSIONS = { since: "2025-03-26", ...LEGACY } as const;

export function postClauses(level: Level): Clause[] {
  return [
    { ...WITH_SESSIONS, level, at: "basic/transports#sending-messages-to-the-server" },
    { ...MODERN, level, at: "basic/transports/streamable-http#sending-messages" },
  ];
}

/** For what troubles clients of either HTTP transport, in any revision. */
export const HTTP_COMPAT: readonly Clause[] = [
  { until: "2024-11-05", level: "COMPAT", at: "basic/transports#http-with-sse" },
  ...postClauses("COMPAT"),
];

/** The method of the single, readable request that the exchange carried, if it got a success status. */
export function methodAccepted(exchange: HttpExchange): string | undefined {
  const { purpose, carries } = exchange;
  if (purpose !== "message" || carries?.intent?.unreadable || !isSuccess(exchange)) return undefined;
  return idOf(carries) === undefined ? undefined : methodCarried(exchange);
}

/** Also true of one with neither result nor error. What is wrong inside it is for the JSON-RPC rules. */
export function attemptsResponse({ frames }: HttpExchange): boolean {
  const messages = frames.flatMap(({ value }) => value).filter(isObject);
  return messages.some((message) => !("method" in message) || "result" in message || "error" in message);
}

export function isMislabelledStream({ mediaType, text }: HttpExchange): boolean {
  return mediaType !== EVENT_STREAM && /^(?:data|event|id|retry|):/.test(text);
}

/** What keeps a success from being 202 with no body. It reads on after "got". */
export function acceptanceFault(exchange: HttpExchange): string | undefined {
  if (exchange.status === 202 && exchange.bodyBytes === 0) return undefined;
  return `${describeResponse(exchange)}${exchange.bodyBytes > 0 ? " with a body" : ""} instead of 202 with no body`;
}

/** As `exchangeWith`, for a rule that has nothing to judge without a status. */
export async function statusFor(client: Client, request: RawRequest): Promise<HttpExchange> {
  const exchange = await exchangeWith(client, request);
  if (exchange.status === undefined) throw new Missed(`a ${request.method} got ${describeResponse(exchange)}`);
  return exchange;
}

/** A harmless POST with the usual headers. Unless it succeeds, the refusal of a changed one proves nothing. */
export async function usualPost(client: Client): Promise<HttpExchange> {
  const usual = await statusFor(client, postOf(client));
  if (isSuccess(usual)) return usual;
  throw new Blocked(`an ordinary ${client.harmlessMethod} got ${describeResponse(usual)}`);
}

/** The same, once for all. */
export const ordinaryPost = traffic({
  name: "an ordinary POST",
  uses: { usualReply },
  async run({ client, usualReply: { request } }) {
    const post = request.frame.http;
    return post && isSuccess(post) ? post : usualPost(client);
  },
});

/** Whether a changed POST fared as well as the usual one. Some servers refuse with an error under HTTP 200. */
export function servedLike(usual: HttpExchange, changed: HttpExchange): boolean {
  return isSuccess(changed) && (codeIn(changed) === undefined || codeIn(changed) === codeIn(usual));
}

/** The head of the response to a GET, without waiting for a stream to end. */
export async function headOfGet(client: Client, headers: RawRequest["headers"] = {}): Promise<HttpExchange> {
  const exchange = await client.open({ method: "GET", headers });
  exchange.close();
  return exchange;
}
