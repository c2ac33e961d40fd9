import { once } from "node:events";
import { modernRevision } from "../../../schemas/revisions.js";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { define, type Hooks, type Plant } from "../definition.js";
import { INVALID_REQUEST, META, PARSE_ERROR } from "../jsonrpc.js";
import { spoken } from "../lifecycle.js";
import { Exchange } from "./exchange.js";
import { LegacyEndpoint, type Session } from "./legacy.js";
import { handleModern } from "./modern.js";
import { SseEndpoints } from "./sse.js";

interface ReferenceSite {
  /** Streamable HTTP. */
  readonly url: string;
  /** HTTP+SSE. */
  readonly sseUrl: string;
  /** The legacy sessions that nobody has ended. */
  readonly sessions: ReadonlyMap<string, Session>;
  close(): Promise<void>;
}

/** The reference server on a real loopback socket, with one definition for all its clients. */
export async function referenceSite(
  plants: Plant[] = [],
  { port = 0, create = createServer }: { port?: number; create?: (listener: RequestListener) => Server } = {},
): Promise<ReferenceSite> {
  const server = define(plants);
  const exit = (): void => void listener.close().closeAllConnections();
  const legacy = new LegacyEndpoint(exit);
  const sse = new SseEndpoints(exit);

  const serve = async (exchange: Exchange): Promise<void> => {
    const { url, headers, method, json } = exchange;
    if (headers.origin !== undefined && headers.origin !== origin) return exchange.reply(403, "Foreign origin");
    if (!["/mcp", "/mcp/", "/sse", "/messages"].includes(url.pathname)) return exchange.reply(404, "Not found");
    if (url.pathname === "/sse") return sse.connect(exchange);
    if (method === "POST" && json === undefined) return exchange.refuse(400, PARSE_ERROR, "Parse error");
    if (method === "POST" && !/^application\/json\b/i.test(headers["content-type"] ?? "")) {
      return exchange.refuse(415, INVALID_REQUEST, "Send application/json");
    }
    if (url.pathname === "/messages") return sse.post(exchange);
    const claimsModern = json?.params?._meta?.[META.protocolVersion] || modernRevision(headers["mcp-protocol-version"]);
    const modern = spoken(server, "legacy").length === 0 || (claimsModern && spoken(server, "modern").length > 0);
    return modern ? handleModern(exchange, exit) : legacy.handle(exchange);
  };
  const through = async ([hook, ...rest]: Hooks["http"], exchange: Exchange): Promise<unknown> =>
    hook ? hook(exchange, () => through(rest, exchange), legacy.sessions) : serve(exchange);

  const listener = create((request, response) => {
    text(request)
      .then((body) => through(server.hooks.http, new Exchange(server, request, response, body)))
      .catch((error: unknown) =>
        response.headersSent ? response.destroy() : response.writeHead(500).end(String(error)),
      );
  });
  await once(listener.listen(port, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return { url: `${origin}/mcp`, sseUrl: `${origin}/sse`, sessions: legacy.sessions, close: async () => exit() };
}
