import { type Era, eraOf, type Revision } from "../../schemas/revisions.js";
import type { ServerDefinition } from "./definition.js";
import {
  copy,
  type Fields,
  type Id,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isId,
  isObject,
  NO_REPLY,
  type Notification,
  type Request,
  RpcError,
} from "./jsonrpc.js";
import { spoken, type Terms, termsFor } from "./lifecycle.js";
import { serve } from "./methods.js";
import type { LogLevel } from "./notices.js";
import type { Listener } from "./subscriptions.js";

/** What a transport does for a peer. */
export interface Sink {
  /** `request` is the one that the message answers or reports on. The replies to a batch come as one array. */
  send(message: unknown, request?: Request): void;
  writeStdout(bytes: string | Buffer): void;
  writeStderr(bytes: string | Buffer): void;
  exit(code: number): void;
}

/** The server's side of one connection, on any transport. */
export class Peer {
  /** That of the latest request. */
  revision: Revision | undefined;
  clientCapabilities: Fields = {};
  /** What `initialize` agreed. */
  handshake: Terms | undefined;
  /** Whether `notifications/initialized` has arrived. */
  initialized = false;
  hung = false;
  logLevel: LogLevel | undefined;
  /** Scratch space for plants. */
  readonly state: Fields = {};
  readonly subscribed = new Set<string>();
  readonly listeners = new Map<Id, Listener>();

  private ready = false;
  private nextId = 0;
  private readonly awaited = new Map<unknown, (response: Fields) => void>();
  private readonly inFlight = new Map<Id, Request>();
  private readonly cancelled = new WeakSet<Request>();

  constructor(
    readonly server: ServerDefinition,
    private readonly sink: Sink,
  ) {}

  get era(): Era | undefined {
    return this.revision && eraOf(this.revision);
  }

  send(message: unknown, request?: Request): void {
    this.emit(this.edited(message, request), request);
  }

  notify(method: string, params?: Fields, request?: Request): void {
    this.send({ jsonrpc: "2.0", method, params }, request);
  }

  /** Gives the client's whole response, be it a result or an error. */
  request(method: string, params?: Fields, request?: Request): Promise<Fields> {
    const id = this.nextId++;
    return new Promise((resolve) => {
      this.awaited.set(id, resolve);
      this.send({ jsonrpc: "2.0", id, method, params }, request);
    });
  }

  writeStdout(bytes: string | Buffer): void {
    this.sink.writeStdout(bytes);
  }

  writeStderr(bytes: string | Buffer): void {
    this.sink.writeStderr(bytes);
  }

  exit(code = 0): void {
    this.sink.exit(code);
  }

  /** Stops reading and answering. Only a signal ends it. */
  hang(): void {
    this.hung = true;
  }

  /** Takes on the revision and client capabilities under which the request is served. */
  adopt(request: Request): Terms {
    const terms = termsFor(request, this);
    this.revision = terms.revision;
    this.clientCapabilities = terms.clientCapabilities;
    if (request.method === "initialize" && this.era === "legacy") this.handshake = terms;
    return terms;
  }

  /** Answers input that has no readable id. */
  refuse(code: number, message: string): void {
    this.send(this.refusal(code, message));
  }

  /** Takes one parsed JSON value, and settles once everything in it has been answered. */
  async receive(value: unknown): Promise<void> {
    if (this.hung) return;
    if (Array.isArray(value)) return this.receiveBatch(value);
    return this.receiveOne(value, (reply, request) => this.send(reply, request));
  }

  /** Ends a request with no further message about it. */
  cancel(id: Id): void {
    const request = this.inFlight.get(id);
    if (!request || request.method === "initialize") return;
    this.cancelled.add(request);
    this.listeners.get(id)?.close();
  }

  private async receiveBatch(batch: unknown[]): Promise<void> {
    if (this.revision !== "2025-03-26") return this.refuse(INVALID_REQUEST, "Batches need revision 2025-03-26");
    if (batch.length === 0) return this.refuse(INVALID_REQUEST, "The batch is empty");
    const replies: unknown[] = batch.map(() => NO_REPLY);
    await Promise.all(
      batch.map((value, index) => this.receiveOne(value, (reply, to) => (replies[index] = this.edited(reply, to)))),
    );
    const sent = replies.filter((reply) => reply !== NO_REPLY);
    if (sent.length > 0) this.emit(sent);
  }

  private async receiveOne(value: unknown, reply: (message: Fields, request?: Request) => void): Promise<void> {
    if (isObject(value) && !("method" in value) && ("result" in value || "error" in value)) {
      this.awaited.get(value.id)?.(value);
      this.awaited.delete(value.id);
    } else if (!isCall(value)) {
      reply(this.refusal(INVALID_REQUEST, "Invalid request", isObject(value) ? value.id : undefined));
    } else if (!("id" in value)) {
      await this.notice(value);
    } else {
      this.inFlight.set(value.id, value);
      const outcome = await this.answer(value);
      this.inFlight.delete(value.id);
      if (outcome.result === NO_REPLY || this.cancelled.has(value)) return;
      reply({ jsonrpc: "2.0", id: value.id, ...outcome }, value);
      if (this.era === "modern" && "result" in outcome) await this.becomeReady();
    }
  }

  private async answer(request: Request): Promise<Fields> {
    const { handshake } = this;
    const through = async (index: number, current: Request): Promise<unknown> => {
      const hook = this.server.hooks.request[index];
      return hook ? hook(current, this, (changed = current) => through(index + 1, changed)) : serve(current, this);
    };
    try {
      this.adopt(request);
      return { result: await through(0, request) };
    } catch (error) {
      if (request.method === "initialize") this.handshake = handshake;
      if (error instanceof RpcError) return { error: { code: error.code, message: error.message, data: error.data } };
      return { error: { code: INTERNAL_ERROR, message: `Internal error: ${String(error)}` } };
    }
  }

  private async notice(notification: Notification): Promise<void> {
    const { method, params } = notification;
    const opens = method === "notifications/initialized" && this.handshake !== undefined && !this.initialized;
    if (opens) this.initialized = true;
    const hooks = this.server.hooks.notification.map((hook) => hook(notification, this));
    if (method === "notifications/cancelled" && isId(params?.requestId)) this.cancel(params.requestId);
    const rootsChanged = method === "notifications/roots/list_changed" && this.initialized;
    if ((opens || rootsChanged) && this.handshake?.clientCapabilities.roots) void this.request("roots/list");
    await Promise.all([...hooks, opens && this.becomeReady()]);
  }

  private async becomeReady(): Promise<void> {
    if (this.ready) return;
    this.ready = true;
    await Promise.all(this.server.hooks.ready.map((hook) => hook(this)));
  }

  /** An unreadable id is null, as in JSON-RPC, until 2025-11-25 lets it be left out. */
  private refusal(code: number, message: string, id?: unknown): Fields {
    const revision = this.revision ?? spoken(this.server)[0];
    const unreadable = revision && revision >= "2025-11-25" ? undefined : null;
    return { jsonrpc: "2.0", id: isId(id) ? id : unreadable, error: { code, message } };
  }

  private edited(message: unknown, request?: Request): unknown {
    let current = isObject(message) && this.server.hooks.message.length > 0 ? copy(message) : message;
    for (const edit of this.server.hooks.message) {
      const replacement = isObject(current) ? edit(current, this, request) : undefined;
      if (replacement !== undefined) current = replacement;
    }
    return current;
  }

  private emit(message: unknown, request?: Request): void {
    if (message === NO_REPLY || this.hung || (request && this.cancelled.has(request))) return;
    this.sink.send(message, request);
  }
}

function isCall(value: unknown): value is Notification | Request {
  if (!isObject(value) || value.jsonrpc !== "2.0" || typeof value.method !== "string") return false;
  const structured = value.params === undefined || isObject(value.params) || Array.isArray(value.params);
  return structured && (!("id" in value) || isId(value.id));
}
