import type { Protocol } from "../schemas/protocol.js";
import { eraOf, type Revision } from "../schemas/revisions.js";
import { declares } from "./capabilities.js";
import { compose, type CallSpec } from "./compose.js";
import type { Connection } from "./connection.js";
import type { Call, Message, Reply } from "./conversation.js";
import type { JsonObject } from "./json.js";
import { LIST_KINDS, LISTS, readList, type Listing, type ListKind } from "./lists.js";
import { Blocked, Unanswered } from "./outcomes.js";
import { deferred, settlesWithin } from "./time.js";
import { obstacleIn, type HeaderChanges } from "./http/exchange.js";
import type { HttpWire } from "./http/wire.js";
import type { CallOutcome } from "./calls.js";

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

const HEAD_START_MS = 100;

const REQUEST_KEYS = new WeakMap<Call, string>();

/** Tells a request from others whatever its running id. */
export function keyOf(request: Call): string | undefined {
  return REQUEST_KEYS.get(request);
}

/** An opened connection as a rule sees it: the same in both eras, with every message checked before it is sent. */
export class Client {
  readonly connection: Connection;
  readonly protocol: Protocol;
  readonly revision: Revision;
  readonly greeting: Greeting;
  /** The scheduler sets this to find which request does the harm. */
  oneAtATime = false;
  /** Requests that went unanswered even alone, by `keyOf`. They are not sent again, even after a relaunch. */
  hopeless: ReadonlyMap<string, Blocked> = new Map();

  /** How the calls that the user allowed went under this revision. It is complete before any rule that needs it runs. */
  calls: CallOutcome[] = [];

  /** These have had their full timeout on this connection, so a second try gets only a grace. */
  readonly #timedOut = new Map<string, Unanswered>();
  readonly #shared = new Map<string, Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();
  #lastSync: Call | undefined;

  constructor(connection: Connection, protocol: Protocol, greeting: Greeting) {
    this.connection = connection;
    this.protocol = protocol;
    this.revision = protocol.revision;
    this.greeting = greeting;
  }

  /** For rules that need an HTTP transport. */
  get http(): HttpWire {
    const { http } = this.connection;
    if (!http) throw new Error("it needs an HTTP transport, and does not say so");
    return http;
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
  async request(method: string, params?: JsonObject, options: RequestOptions = {}): Promise<Reply> {
    const key = JSON.stringify([method, params, options.id, options.headers, options.respell?.("{}")]);
    const exchange = async (): Promise<Reply> => {
      const hopeless = this.hopeless.get(key);
      if (hopeless) throw hopeless;
      const request = this.start(method, params, options);
      REQUEST_KEYS.set(request, key);
      const answer = await this.connection.replyTo(
        request,
        this.#timedOut.has(key) ? this.connection.graceMs : undefined,
      );
      if (!(answer instanceof Unanswered)) return answer;
      if (answer.excuse) throw new Blocked(answer.excuse);
      if (answer.kind !== "silence") throw answer;
      // The report quotes the first, full wait.
      if (!this.#timedOut.has(key)) this.#timedOut.set(key, answer);
      throw this.#timedOut.get(key);
    };
    if (!this.oneAtATime) return exchange();
    const turn = this.#queue.then(exchange);
    // After one is lost, those queued behind it share its fate instead of taking the blame.
    this.#queue = turn.catch((error: unknown) => (error instanceof Unanswered ? Promise.reject(error) : undefined));
    this.#queue.catch(() => {});
    return turn;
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
  async sync(patienceMs?: number): Promise<void> {
    const before = this.connection.lastSent;
    const request = this.start(this.harmlessMethod);
    const answer = await this.connection.replyTo(request, patienceMs);
    if (!(answer instanceof Unanswered)) this.#lastSync = request;
    else if (!answer.excuse) throw new Unanswered(answer.request, answer.kind, answer, before);
  }

  /** Whether the last thing sent was a `sync` that came back, so that another would show nothing new. */
  get isSynced(): boolean {
    return this.#lastSync !== undefined && this.connection.wasLast(this.#lastSync.frame);
  }

  /** The reply to a request that may get none: it waits for a later round trip, then for a grace. */
  async replyIfAny(request: Call): Promise<Reply | undefined> {
    // Over HTTP a round trip is dear, and a reply that is on its way saves it.
    if (this.connection.http) await this.connection.replyTo(request, HEAD_START_MS);
    if (!this.connection.replyIfAny(request)) await this.sync();
    const answer = await this.connection.replyTo(request, this.connection.graceMs);
    if (!(answer instanceof Unanswered)) return answer;
    const obstacle = answer.exchange && obstacleIn(answer.exchange);
    if (obstacle) throw new Blocked(obstacle);
    return undefined;
  }

  /** The first message from the server, from now on, that matches. Call it before sending what causes the message. */
  async waitFor(matches: (message: Message) => boolean, patienceMs: number): Promise<Message | undefined> {
    const found = deferred<Message>();
    const stop = this.connection.observe((_frame, messages) => {
      const match = messages.find((message) => message.from === "server" && matches(message));
      if (match) found.resolve(match);
    });
    const over = Promise.race([found.promise, this.connection.ended]);
    const backOff = this.connection.http?.origin.backOff;
    const arrived = await (backOff ? backOff.settlesWithin(over, patienceMs) : settlesWithin(over, patienceMs));
    stop();
    return arrived ? Promise.race([found.promise, Promise.resolve(undefined)]) : undefined;
  }

  /** Every page of a list, read once for all rules. */
  list(kind: ListKind): Promise<Listing> {
    return this.once(`list ${kind}`, () => readList(this, kind));
  }

  /** Shares one piece of work between rules. A name always stands for the same work, and so the same type. */
  once<T>(name: string, work: () => Promise<T>): Promise<T> {
    const started = this.#shared.get(name) ?? work();
    this.#shared.set(name, started);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return started as Promise<T>;
  }

  /** Lets lost work be tried again. */
  async forgetLosses(): Promise<void> {
    this.#queue = Promise.resolve();
    for (const [name, work] of this.#shared) await work.catch(() => this.#shared.delete(name));
  }
}
