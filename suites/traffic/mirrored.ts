import {
  answered,
  describeResponse,
  dig,
  ERROR,
  Missed,
  NO_SUCH_NAME,
  quote,
  traffic,
  type Clause,
  type Client,
  type HeaderChanges,
  type HttpExchange,
  type JsonObject,
  type ProbeContext,
} from "../../harness/api.js";
import { exchangeWith, postOf, responseIn } from "../shared/http.js";
import { FOREIGN_URI } from "./missing-resource.js";
import { modernRequests } from "./methods.js";

export const VALIDATION = "basic/transports/streamable-http#server-validation";

/** A request that runs nothing real, even on a server that ignores its headers. */
export interface SafeRequest {
  readonly method: string;
  readonly params?: JsonObject;
  /** What `Mcp-Name` mirrors. */
  readonly name?: string;
}

const NAMED = [
  { capability: "tools", method: "tools/call", params: { name: NO_SUCH_NAME, arguments: {} }, name: NO_SUCH_NAME },
  { capability: "prompts", method: "prompts/get", params: { name: NO_SUCH_NAME }, name: NO_SUCH_NAME },
  { capability: "resources", method: "resources/read", params: { uri: FOREIGN_URI }, name: FOREIGN_URI },
];

/** With how it fares with the usual headers, so that a change to them is the only cause of another answer. */
export interface TriedRequest extends SafeRequest {
  readonly usual: HttpExchange;
}

/** One for each method without an `Mcp-Name` that the server has. */
export const plainRequests = traffic({
  name: "requests with the usual headers",
  uses: { modernRequests },
  run: async ({ modernRequests: requests }): Promise<TriedRequest[]> =>
    requests.flatMap(({ method, params, usual: { request } }) =>
      request.frame.http && !NAMED.some((named) => named.method === method)
        ? { method, params, usual: request.frame.http }
        : [],
    ),
});

/** One for each method with an `Mcp-Name` that the server has. */
export const namedRequests = traffic({
  name: "requests with the usual Mcp-Name",
  async run({ client }) {
    const routed: Required<TriedRequest>[] = [];
    for (const request of NAMED.filter(({ capability }) => client.declares(capability))) {
      const usual = await sendAsUsual(client, request);
      if (codeIn(usual) !== ERROR.methodNotFound) routed.push({ ...request, usual });
    }
    return routed;
  },
});

export async function sendWith(
  client: Client,
  { method, params }: SafeRequest,
  headers: HeaderChanges,
): Promise<HttpExchange> {
  const exchange = await exchangeWith(client, postOf(client, headers, method, params));
  if (exchange.status === undefined) throw new Missed(`${method} got ${describeResponse(exchange)}`);
  return exchange;
}

async function sendAsUsual(client: Client, request: SafeRequest): Promise<HttpExchange> {
  const exchange = await sendWith(client, request, {});
  if (codeIn(exchange) !== ERROR.headerMismatch) return exchange;
  throw new Missed(`${request.method} is refused with correct headers too`);
}

export function codeIn(exchange: HttpExchange): unknown {
  return dig(responseIn(exchange), "error", "code");
}

/** A slow stream may have been closed before its response, and then only the status tells. */
export function answeredAlike(one: HttpExchange, other: HttpExchange): boolean {
  const cutShort = [one, other].some((exchange) => exchange.end !== "complete" && !responseIn(exchange));
  return one.status === other.status && (cutShort || codeIn(one) === codeIn(other));
}

/** Reads on after "got". */
export function describeOutcome(exchange: HttpExchange): string {
  const response = responseIn(exchange);
  const body = dig(response, "error") ? `error ${quote(codeIn(exchange))}` : "a result";
  return `HTTP ${exchange.status} with ${response ? body : "no JSON-RPC response"}`;
}

/** Fails if a legal change to the headers changes the answer. `how` reads on after the method. */
export async function expectUnaffected(
  { client, fail }: ProbeContext<Clause>,
  request: TriedRequest,
  how: string,
  headers: HeaderChanges,
): Promise<HttpExchange> {
  const control = request.usual;
  const exchange = await sendWith(client, request, headers);
  // A usual request that gets no response is another rule's finding, and nothing to compare with.
  const changed = responseIn(control) ? !answeredAlike(exchange, control) : codeIn(exchange) === ERROR.headerMismatch;
  if (changed) {
    const asked = `${request.method} ${how}`;
    fail(
      answered(asked, exchange),
      `${asked} got ${describeOutcome(exchange)} instead of ${describeOutcome(control)}.`,
      exchange,
    );
  }
  return exchange;
}
