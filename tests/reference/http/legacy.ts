import { randomUUID } from "node:crypto";
import type { ServerDefinition } from "../definition.js";
import { INVALID_REQUEST, isObject, type Request } from "../jsonrpc.js";
import { spoken } from "../lifecycle.js";
import { Peer, type Sink } from "../peer.js";
import type { Exchange, SseEvent } from "./exchange.js";

export function httpSink(send: Sink["send"], exit: () => void): Sink {
  return { send, exit, writeStdout() {}, writeStderr() {} };
}

export function isResponse(message: unknown): boolean {
  return Array.isArray(message) || (isObject(message) && !("method" in message));
}

/** An event stream that outlives the connections that carry it. */
class Stream {
  private readonly name = randomUUID();
  readonly sent: SseEvent[] = [];
  private ended = false;

  constructor(public carrier: Exchange) {}

  write(data: string): void {
    const { resumable } = this.carrier.server.http;
    const event = { id: resumable ? `${this.name}_${this.sent.length}` : undefined, data };
    this.sent.push(event);
    this.carrier.writeEvent(event);
  }

  end(): void {
    this.ended = true;
    this.carrier.response.end();
  }

  /** Whether the id is one of its own. If so, it goes on from there. */
  resume(lastEventId: string, exchange: Exchange): boolean {
    const position = this.sent.findIndex(({ id }) => id === lastEventId);
    if (position < 0) return false;
    (this.carrier = exchange).openStream();
    for (const event of this.sent.slice(position + 1)) exchange.writeEvent(event);
    if (this.ended) this.end();
    return true;
  }
}

export class Session {
  readonly id = randomUUID();
  readonly peer: Peer;
  readonly streams: Stream[] = [];
  readonly listening: Stream[] = [];
  private readonly routes = new Map<unknown, (message: unknown) => void>();
  private readonly waiting: unknown[] = [];
  /** The replies to a batch name no request. */
  private batchRoute: ((message: unknown) => void) | undefined;

  constructor(server: ServerDefinition, exit: () => void) {
    this.peer = new Peer(
      server,
      httpSink((message, request) => this.route(message, request), exit),
    );
  }

  listen(exchange: Exchange): void {
    this.listening.push(this.open(exchange));
    for (const message of this.waiting.splice(0)) this.route(message);
  }

  async post(exchange: Exchange, headers: () => Record<string, string | undefined>): Promise<void> {
    const calls = [exchange.json].flat();
    const requests = calls.filter((call) => isObject(call) && "method" in call && "id" in call);
    if (requests.length === 0) {
      exchange.reply(202);
      return this.peer.receive(exchange.json);
    }
    let stream: Stream | undefined;
    const route = (message: unknown): void => {
      if (exchange.server.http.replies === "json") {
        if (isResponse(message)) exchange.reply(200, message, headers());
        else this.route(message);
        return;
      }
      (stream ??= this.open(exchange, headers())).write(JSON.stringify(message));
      if (isResponse(message)) stream.end();
    };
    for (const request of requests) this.routes.set(request, route);
    if (Array.isArray(exchange.json)) this.batchRoute = route;
    await this.peer.receive(exchange.json);
    for (const request of requests) this.routes.delete(request);
  }

  private open(exchange: Exchange, headers = {}): Stream {
    exchange.openStream(headers);
    const stream = new Stream(exchange);
    this.streams.push(stream);
    if (exchange.server.http.resumable && this.peer.revision === "2025-11-25") stream.write("");
    return stream;
  }

  private route(message: unknown, request?: Request): void {
    const route = this.routes.get(request) ?? (Array.isArray(message) ? this.batchRoute : undefined);
    const listening = this.listening.findLast(({ carrier }) => carrier.isOpen);
    if (route) route(message);
    else if (listening) listening.write(JSON.stringify(message));
    else this.waiting.push(message);
  }
}

/** Streamable HTTP from 2025-03-26 to 2025-11-25. */
export class LegacyEndpoint {
  readonly sessions = new Map<string, Session>();

  constructor(private readonly exit: () => void) {}

  async handle(exchange: Exchange): Promise<void> {
    const { server, method, headers, json } = exchange;
    if (json?.method === "initialize") return this.initialize(exchange);
    const version = headers["mcp-protocol-version"];
    if (version !== undefined && !spoken(server, "legacy").some((revision) => revision === version)) {
      return exchange.refuse(400, INVALID_REQUEST, "Unsupported protocol version");
    }
    const session = server.http.sessions ? this.sessionOf(exchange) : this.stateless(exchange);
    if (!session) return;
    if (Array.isArray(json) && (json.length === 0 || session.peer.revision !== "2025-03-26")) {
      exchange.refuse(400, INVALID_REQUEST, "Not a batch of this revision");
    } else if (method === "POST") {
      await session.post(exchange, () => ({}));
    } else if (method === "DELETE" && server.http.sessions) {
      this.sessions.delete(session.id);
      for (const stream of session.listening) stream.end();
      exchange.reply(204);
    } else if (method === "GET" && headers["last-event-id"] !== undefined) {
      const lastEventId = headers["last-event-id"];
      if (!session.streams.some((stream) => stream.resume(lastEventId, exchange))) exchange.reply(400);
    } else if (method === "GET" && server.http.listens && server.http.sessions) {
      session.listen(exchange);
    } else {
      exchange.reply(405, "", { allow: "POST" });
    }
  }

  private initialize(exchange: Exchange): Promise<void> {
    const session = new Session(exchange.server, this.exit);
    return session.post(exchange, () => {
      if (!exchange.server.http.sessions || !session.peer.handshake) return {};
      this.sessions.set(session.id, session);
      return { "mcp-session-id": session.id };
    });
  }

  private sessionOf(exchange: Exchange): Session | undefined {
    const id = exchange.headers["mcp-session-id"];
    const session = this.sessions.get(id ?? "");
    if (id === undefined) exchange.refuse(400, INVALID_REQUEST, "Mcp-Session-Id is required");
    else if (!session) exchange.refuse(404, INVALID_REQUEST, "No such session");
    return session;
  }

  private stateless({ server, headers }: Exchange): Session {
    const session = new Session(server, this.exit);
    const revision = spoken(server).find((candidate) => candidate === headers["mcp-protocol-version"]) ?? "2025-03-26";
    session.peer.revision = revision;
    session.peer.handshake = { revision, clientCapabilities: {} };
    return session;
  }
}
