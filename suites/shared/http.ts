import {
  dig,
  obstacleIn,
  obstacleOf,
  settlesWithin,
  type Client,
  type HeaderChanges,
  type HttpExchange,
  type JsonObject,
  type RawRequest,
} from "../../harness/api.js";
import { eraOf } from "../../schemas/revisions.js";
import { isStream } from "./events.js";

export const STREAMABLE = ["streamable-http"] as const;

/**
 * Makes a request and reads its response to the end, or for a grace if it is a stream that stays open.
 * `expected` lists the statuses that the rule itself asks for, which would otherwise block it.
 */
export async function exchangeWith(
  client: Client,
  request: RawRequest,
  expected: number[] = [],
): Promise<HttpExchange> {
  const exchange = await client.open(request);
  // A response that is left open is another rule's finding, and not worth a grace each time.
  if (!(await settlesWithin(exchange.finished, 50)) && !responseIn(exchange))
    await settlesWithin(exchange.finished, client.connection.graceMs);
  exchange.close();
  const obstacle = expected.includes(exchange.status ?? 0) ? undefined : obstacleIn(exchange);
  if (obstacle) throw obstacleOf({ excuse: obstacle, exchange });
  return exchange;
}

/** A POST of a valid request, by default a harmless one, with these changes to its headers. */
export function postOf(
  client: Client,
  headers: HeaderChanges = {},
  method = client.harmlessMethod,
  params?: JsonObject,
): RawRequest {
  return { method: "POST", headers, body: client.compose({ id: client.connection.nextId(), method, params }) };
}

/** The JSON-RPC response in an exchange's body or events. */
export function responseIn({ frames }: HttpExchange): unknown {
  return frames.map(({ value }) => value).find((value) => dig(value, "result") ?? dig(value, "error"));
}

/** The session's GET stream, if the server offers one. On a new connection it is still on its way. */
export async function standingStream(client: Client): Promise<HttpExchange | undefined> {
  const { streamable, sse } = client.http;
  if (sse || eraOf(client.revision) === "modern") return undefined;
  for (let trips = 0; trips < 2 && streamable.listening?.status === undefined; trips++) await client.sync();
  return streamable.listening && isStream(streamable.listening) ? streamable.listening : undefined;
}
