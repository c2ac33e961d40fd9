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
