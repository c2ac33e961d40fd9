import type { Protocol } from "../../schemas/protocol.js";
import type { Results } from "../../schemas/results.js";
import { eraOf, type Revision } from "../../schemas/revisions.js";
import { parseJson, type JsonObject } from "../basics/json.js";
import { deferred } from "../basics/time.js";
import type { HttpChannel, RawRequest } from "../transports/http/channel.js";
import { declares } from "../wire/capabilities.js";
import { compose, type CallSpec } from "../wire/compose.js";
import type { HeaderChanges, HttpExchange } from "../wire/frame.js";
import { obstacleIn } from "../wire/http.js";
import type { Call, Message, Reply } from "../wire/message.js";
import { NO_SUCH_NAME } from "../wire/names.js";
import { Missed, Unanswered, type Blocked } from "../wire/outcomes.js";
import { isRepeatable } from "../wire/repeatable.js";
import type { Connection } from "./connection.js";
import { LIST_KINDS, LISTS, readList, withoutRepeats, type Listing, type ListKind } from "./lists.js";
import { Patience } from "./patience.js";
import { Throttle } from "./throttle.js";
import { typed, validItems, type ItemOf, type TypedReply } from "./typed.js";

export interface RequestOptions extends Pick<CallSpec, "id" | "faulty"> {
  /** Respells the JSON without changing its meaning, as with other white space or escapes. */
  readonly respell?: (json: string) => string;
  /** Over HTTP, laid over the usual headers. */
  readonly headers?: HeaderChanges;
}

export interface Greeting {
  /** The answer to `initialize` or `server/discover`. */
  readonly reply: Reply | undefined;
  readonly capabilities: JsonObject;
  readonly answersPing: boolean;
}

/** How the scheduler has one step sent. */
export interface Policy {
  readonly patience: Patience;
  /** To find which request does the harm. */
  readonly oneAtATime?: boolean;
  /** Replaces a connection that the server ended in good order. Steps that run side by side have none. */
  readonly renew?: (ended: Connection) => Promise<boolean>;
}

const HEAD_START_MS = 100;

const REQUEST_KEYS = new WeakMap<Call, string>();

/** Tells a request from others whatever its running id. */
export function keyOf(request: Call): string | undefined {
  return REQUEST_KEYS.get(request);
}

function requestKey(method: string, params?: JsonObject, { id, headers, respell }: RequestOptions = {}): string {
  // Tokens of the checker's making differ from one try to the next.
  return JSON.stringify([method, params, id, headers, respell?.("{}")]).replace(/"progress-\d+"/, "");
}

/** An opened connection as a rule sees it: the same in both eras, with every message checked before it is sent. */
export class Client {
  /** It is replaced when the server ends it. */
  connection: Connection;
  readonly protocol: Protocol;
  readonly revision: Revision;
  readonly greeting: Greeting;
  /** Requests that went unanswered even alone, by `keyOf`. They are not sent again, even after a relaunch. */
  hopeless: ReadonlyMap<string, Blocked> = new Map();

  /** These have had their full timeout on this connection, so a second try gets only a grace. */
  readonly #timedOut = new Map<string, { connection: Connection; loss: Unanswered }>();
  readonly #listings = new Map<ListKind, Promise<Listing>>();
  readonly #throttle = new Throttle();
  #policy: Policy = { patience: new Patience() };
  #queue: Promise<unknown> = Promise.resolve();
  #lastSync: Call | undefined;
  /** The longest on any connection, since a fresh one has not shown how slow the server can be. */
  #briefMs = 0;

  constructor(connection: Connection, protocol: Protocol, greeting: Greeting) {
    this.connection = connection;
    this.protocol = protocol;
    this.revision = protocol.revision;
    this.greeting = greeting;
  }

  /** For rules that need an HTTP transport. */
  get http(): HttpChannel {
    const { http } = this.connection;
    if (!http) throw new Error("it needs an HTTP transport, and does not say so");
    return http;
  }

  /** Whether a loss is being confirmed, so that a rule should spare no round trip that tells its cause. */
  get isConfirming(): boolean {
    return this.#policy.patience.confirms;
  }

  async under<T>(policy: Policy, work: () => Promise<T>): Promise<T> {
    const usual = this.#policy;
    this.#policy = policy;
    this.#queue = Promise.resolve();
    return work().finally(() => (this.#policy = usual));
  }

  /** Whether the connection, which the server ended in good order, has a successor. */
  async renew(ended: Connection): Promise<boolean> {
    return (await this.#policy.renew?.(ended)) ?? false;
  }

  declares(capability: string): boolean {
    return declares(this.greeting.capabilities, capability);
  }

  /** A method that takes no parameters, changes nothing and that this server answers. */
  get harmlessMethod(): string {
    if (eraOf(this.revision) === "modern") return "server/discover";
    const listed = LIST_KINDS.find((kind) => this.declares(LISTS[kind].capability));
    return this.greeting.answersPing || !listed ? "ping" : LISTS[listed].method;
  }

  /** @throws {Unanswered} which a rule lets through, so that the scheduler can find the culprit. */
  request<M extends keyof Results>(
    method: M,
    params?: JsonObject,
    options?: RequestOptions,
  ): Promise<TypedReply<Results[M]>>;
  request(method: string, params?: JsonObject, options?: RequestOptions): Promise<Reply>;
  async request(method: string, params?: JsonObject, options?: RequestOptions): Promise<Reply> {
    return typed(this.protocol, await this.#request(method, params, options));
  }

  async #request(method: string, params?: JsonObject, options: RequestOptions = {}): Promise<Reply> {
    const key = requestKey(method, params, options);
    const exchange = (): Promise<Reply> => this.outlastThrottle(() => this.#exchange(key, method, params, options));
    if (!this.#policy.oneAtATime) return exchange();
    const turn = this.#queue.then(exchange);
    // After one is lost, those queued behind it share its fate instead of taking the blame.
    this.#queue = turn.catch((error: unknown) => (error instanceof Unanswered ? Promise.reject(error) : undefined));
    this.#queue.catch(() => {});
    return turn;
  }

  async #exchange(key: string, ...call: Parameters<Client["start"]>): Promise<Reply> {
    // A method that is lost in its plainest form is not tried in another.
    const hopeless = this.hopeless.get(key) ?? this.hopeless.get(requestKey(call[0]));
    if (hopeless) throw hopeless;
    for (let renewed = false; ; renewed = true) {
      const { connection } = this;
      const request = this.start(...call);
      REQUEST_KEYS.set(request, key);
      const earlier = this.#timedOut.get(key)?.connection === connection ? this.#timedOut.get(key) : undefined;
      const answer = await connection.replyTo(request, earlier ? connection.graceMs : this.#patienceFor(request));
      this.#briefMs = Math.max(this.#briefMs, connection.briefMs);
      if (!(answer instanceof Unanswered)) return answer;
      if (answer.orderly && !renewed && isRepeatable(request.body) && (await this.renew(connection))) continue;
      if (answer.kind !== "silence") throw answer;
      // The report quotes the first, full wait.
      if (!this.#timedOut.has(key) || !earlier) this.#timedOut.set(key, { connection, loss: answer });
      throw earlier?.loss ?? answer;
    }
  }

  #patienceFor(request: Call): number {
    const briefMs = Math.max(this.#briefMs, this.connection.briefMs);
    return this.#policy.patience.forReply(this.connection, this.isMadeUp(request) ? briefMs : undefined);
  }

  /** It asks for nothing that the server has to work for. */
  isMadeUp({ method, frame }: Call): boolean {
    return method === this.harmlessMethod || frame.intent?.faulty !== undefined || method.includes(NO_SUCH_NAME);
  }

  /** Sends again for as long as the reply is only a rate limit. */
  outlastThrottle(send: () => Promise<Reply>): Promise<Reply> {
    return this.#throttle.outlast(this, send);
  }

  /** An HTTP request that a rule makes and judges by itself. If the session has ended, it is made in a new one. */
  async open(request: RawRequest): Promise<HttpExchange> {
    if (this.connection.endedBecause?.orderly) await this.renew(this.connection);
    const { connection } = this;
    const exchange = await this.http.open(request);
    const repeats = connection.endedBecause?.orderly && isRepeatable(parseJson(request.body ?? ""));
    return repeats && (await this.renew(connection)) ? this.http.open(request) : exchange;
  }

  /** Sends a request without waiting, for one that stays open or gets cancelled. See `replyIfAny` and `waitFor`. */
  start(method: string, params?: JsonObject, { id, faulty, respell, headers }: RequestOptions = {}): Call {
    const text = this.compose({ method, params, faulty, id: id ?? this.connection.nextId() });
    const [request] = this.connection.send(respell?.(text) ?? text, { faulty, headers });
    if (!request) throw new Error(`its ${method} is no longer JSON once respelled`);
    return request;
  }

  notify(method: string, params?: JsonObject, faulty?: string): void {
    this.connection.send(this.compose({ method, params, faulty }), { faulty });
  }

  /** The JSON of a valid call, for building a batch or a damaged line. */
  compose(call: CallSpec): string {
    return compose(this.protocol, this.connection.clientCapabilities, call);
  }

  /** Sends text as it is, and gives the calls in it. The server may be unable to read it. */
  sendRaw(text: string, faulty?: string): Call[] {
    return this.connection.send(text, { faulty, unreadable: true });
  }

  /**
   * A round trip that shows the server alive and past what was sent before.
   * @throws {Unanswered} naming what was sent before as the suspect.
   */
  async sync(patienceMs = this.#policy.patience.forSignOfLife(this.connection)): Promise<void> {
    const { connection } = this;
    const before = connection.lastSent;
    const request = this.start(this.harmlessMethod);
    const answer = await connection.replyTo(request, patienceMs);
    if (!(answer instanceof Unanswered)) this.#lastSync = request;
    else if (answer.excuse && answer.orderly) await this.renew(connection);
    else if (!answer.excuse) throw new Unanswered(answer.request, answer.kind, answer, before);
  }

  /** Whether the last thing sent was a `sync` that came back, so that another would show nothing new. */
  get isSynced(): boolean {
    return this.#lastSync !== undefined && this.connection.wasLast(this.#lastSync.frame);
  }

  /** The reply to a request that may get none: it waits for a later round trip, then for a grace. */
  async replyIfAny(request: Call): Promise<Reply | undefined> {
    const { connection } = this;
    // Over HTTP a round trip is dear, and a reply that is on its way saves it.
    if (connection.http) await connection.replyTo(request, HEAD_START_MS);
    if (!connection.replyIfAny(request)) await this.sync();
    const { patience } = this.#policy;
    const answer = await connection.replyTo(request, patience.forOptionalReply(connection));
    if (!(answer instanceof Unanswered)) return answer;
    // One long wait shows that the server is not merely slow.
    patience.confirms = false;
    const obstacle = answer.orderly ? answer.excuse : answer.exchange && obstacleIn(answer.exchange);
    if (obstacle) throw new Missed(obstacle);
    return undefined;
  }

  /** The first message from the server, from now on, that matches. Call it before sending what causes the message. */
  async waitFor(matches: (message: Message) => boolean, patienceMs: number): Promise<Message | undefined> {
    const found = deferred<Message>();
    const stop = this.connection.observe((_frame, messages) => {
      const match = messages.find((message) => message.from === "server" && matches(message));
      if (match) found.resolve(match);
    });
    const arrived = await this.connection.settlesWithin(
      Promise.race([found.promise, this.connection.ended]),
      patienceMs,
    );
    stop();
    return arrived ? Promise.race([found.promise, Promise.resolve(undefined)]) : undefined;
  }

  /** Every page of a list, as it was read at the start. Every run reads the lists, whichever rules were chosen. */
  list(kind: ListKind): Promise<Listing> {
    return this.#listings.get(kind) ?? this.listAfresh(kind);
  }

  /** The items of a list that the schema allows. There are none if the list is not declared. */
  async items<K extends ListKind>(kind: K): Promise<ItemOf[K][]> {
    if (!this.declares(LISTS[kind].capability)) return [];
    const { pages, end } = await this.list(kind);
    const items = pages.flatMap((page) => validItems(this.protocol, kind, page));
    return end === "repeated-cursor" ? withoutRepeats(items) : items;
  }

  /** Reads a list for `list` to give from now on. */
  listAfresh(kind: ListKind): Promise<Listing> {
    const listing = readList(this, kind);
    this.#listings.set(kind, listing);
    listing.catch(() => this.#listings.delete(kind));
    return listing;
  }
}
