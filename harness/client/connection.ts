import { parseJson, type JsonObject } from "../basics/json.js";
import type { LimitExceeded } from "../basics/limits.js";
import { deferred, settlesWithin } from "../basics/time.js";
import type { Ending } from "../transports/channel.js";
import type { HttpChannel } from "../transports/http/channel.js";
import type { Target, TargetChannel } from "../transports/target.js";
import type { Arrival, Frame, HttpExchange, Intent } from "../wire/frame.js";
import { obstacleIn } from "../wire/http.js";
import { MessageReader, type Call, type Message, type Reply } from "../wire/message.js";
import { Unanswered, type Loss } from "../wire/outcomes.js";
import { ReplayLog } from "../wire/replay-log.js";
import { answerTo, type FormAnswer } from "./answers.js";
import { Waits } from "./waits.js";

export type Observer = (frame: Frame, messages: readonly Message[]) => void;

export interface Observers {
  readonly observe: Observer;
  readonly observeExchange: (exchange: HttpExchange) => void;
}

/** Something that may be bad luck: a request that was lost, or one that got a server error. */
export type Setback = Unanswered | HttpExchange;

/** What a connection needs from the run that it is part of. */
interface ConnectionHost {
  readonly timeoutMs: number;
  /** How long after its launch a server may stay silent, given how long a reply may take once it runs. */
  startupAllowance(patienceMs: number): number;
  started(afterMs: number): void;
  /** Whether the run is still within its limits. */
  admits(arrival: Arrival): boolean;
  overflowed(limit: LimitExceeded): void;
  closed(): void;
}

const BRIEF = { leastMs: 1500, share: 0.15, roundTrips: 3 } as const;
const GRACE = { leastMs: 500, roundTrips: 10 } as const;

/** One process or session: it sends frames, pairs replies with requests, keeps time and answers the server. */
export class Connection {
  /** What the checker declared on it, which decides how the server's requests are answered. */
  clientCapabilities: JsonObject = {};
  /** The user's answer to the forms of the tool that is being called. */
  elicitationAnswer: FormAnswer;
  /** While it is set, it is handed each request of the server, and sends the answer when it likes. */
  holdAnswer: ((request: Call, send: () => void) => void) | undefined;
  /** What passes a limit ends only this connection, since the checker asked for it. */
  isExpendable = false;
  /** Another connection was open at some point of its life. */
  hadCompany = false;
  /** Why nothing more will arrive. */
  endedBecause: Loss | undefined;
  /** From the launch to the first sign of JSON-RPC, if that came before the checker began to close. */
  startupMs: number | undefined;
  /** A response arrived that could not be read or paired, so a request that seems unanswered may not be. */
  garbled = false;
  /** The traffic so far, until `observeAll` takes it over. */
  backlog: { frame: Frame; messages: readonly Message[] }[] | undefined = [];
  /** The server asked for a form, a visit to a URL or sampling. */
  wasAskedForInput = false;
  lastSent: Frame | undefined;
  replies = 0;

  readonly #setbacks: { at: number; setback: Setback }[] = [];
  readonly #host: ConnectionHost;
  readonly #channel: TargetChannel;
  readonly #reader = new MessageReader();
  readonly #replayLog = new ReplayLog();
  readonly #launchedAt = performance.now();
  readonly #observers = new Set<Observer>();
  readonly #logObservers = new Set<(text: string) => void>();
  readonly #waits: Waits;
  readonly #replies = new WeakMap<Call, Reply>();
  readonly #refusals = new WeakMap<Call, Unanswered>();
  readonly #callsIn = new WeakMap<Frame, Call[]>();
  readonly #exchanges: HttpExchange[] = [];
  #onExchange: ((exchange: HttpExchange) => void) | undefined;
  #newestSent: Frame | undefined;
  readonly #ended = deferred();
  #lastId = 0;
  #closing: Promise<Ending> | undefined;

  constructor(target: Target, host: ConnectionHost) {
    this.#host = host;
    this.#waits = new Waits({
      ...host,
      briefMs: () => this.briefMs,
      pausedUntil: () => this.http?.origin.pacer.until ?? 0,
    });
    this.#channel = target.open({
      frame: (frame) => this.#receive(frame),
      ended: (what, clues = {}) => this.#end({ what, excuse: clues.exchange && obstacleIn(clues.exchange), ...clues }),
      setback: (exchange) => this.#setbacks.push({ at: performance.now(), setback: exchange }),
      reached: () => this.#waits.markReached(),
      skipped: (arrival) => void host.admits(arrival),
      exchange: (exchange) => (this.#onExchange ? this.#onExchange(exchange) : this.#exchanges.push(exchange)),
      awaits: (frame) => this.#unansweredIn(frame).length > 0,
      lost: (frame, loss) => {
        for (const request of this.#unansweredIn(frame)) this.#lose(new Unanswered(request, "refused", loss));
      },
      timeoutMs: host.timeoutMs,
      overflowed: (limit) => (this.isExpendable ? this.giveUp() : host.overflowed(limit)),
      logged: (text) => this.#logObservers.forEach((observer) => observer(text)),
    });
  }

  /** How long to wait for something that is probably not coming, scaled to how slow this server has been. */
  get graceMs(): number {
    return Math.min(this.#host.timeoutMs, Math.max(GRACE.leastMs, GRACE.roundTrips * this.#replayLog.slowestReplyMs));
  }

  /** A wait for what the server has already shown that it may never send. */
  get briefMs(): number {
    const { timeoutMs } = this.#host;
    return Math.min(
      timeoutMs,
      Math.max(BRIEF.leastMs, timeoutMs * BRIEF.share, BRIEF.roundTrips * this.#replayLog.slowestReplyMs),
    );
  }

  get ageMs(): number {
    return performance.now() - this.#launchedAt;
  }

  get timeoutMs(): number {
    return this.#host.timeoutMs;
  }

  /** Of the waits that began since then, but for requests whose replies have come after all. */
  setbacksSince(time: number): Setback[] {
    return this.#setbacks
      .filter(({ at, setback }) => at >= time && !(setback instanceof Unanswered && this.#replies.has(setback.request)))
      .map(({ setback }) => setback);
  }

  get http(): HttpChannel | undefined {
    return this.#channel.http;
  }

  /** Whether the checker has closed it. */
  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** Gives the requests and notifications that the text holds. */
  send(text: string, intent: Intent = {}, value = parseJson(text)): Call[] {
    const frame: Frame = { from: "client", text, value, defects: [], intent };
    const calls = this.#record(frame).filter((message) => "method" in message);
    if (calls.length > 0 || intent.unreadable) this.lastSent = frame;
    this.#newestSent = frame;
    this.#callsIn.set(frame, calls);
    this.#channel.send(frame);
    return calls;
  }

  /** Whether nothing has gone out since this frame. */
  wasLast(frame: Frame): boolean {
    return this.#newestSent === frame && this.http?.newest === frame.http;
  }

  replyIfAny(request: Call): Reply | undefined {
    return this.#replies.get(request);
  }

  async replyTo(request: Call, patienceMs = this.#host.timeoutMs): Promise<Reply | Unanswered> {
    const known = this.#replies.get(request) ?? this.#refusals.get(request);
    if (known) return known;
    const now = performance.now();
    const answer = await (this.endedBecause
      ? Promise.resolve(new Unanswered(request, "ended", this.endedBecause))
      : this.#waits.for(request, patienceMs));
    if (answer instanceof Unanswered && answer.kind !== "refused") this.#setbacks.push({ at: now, setback: answer });
    return answer;
  }

  /** Time in which the checker holds its requests back does not count. */
  settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
    return this.http?.origin.pacer.settlesWithin(promise, ms) ?? settlesWithin(promise, ms);
  }

  /** Shows the observer all traffic from now on, until the returned function is called. */
  observe(observer: Observer): () => void {
    this.#observers.add(observer);
    return () => this.#observers.delete(observer);
  }

  /** The same for what a server that the checker launched writes to its log. */
  observeLog(observer: (text: string) => void): () => void {
    this.#logObservers.add(observer);
    return () => this.#logObservers.delete(observer);
  }

  /** Shows the observer all traffic since the launch, which is then no longer kept. */
  observeAll(...all: Observers[]): void {
    const observer: Observer = (frame, messages) => all.forEach(({ observe }) => observe(frame, messages));
    const observeExchange = (exchange: HttpExchange): void => all.forEach((one) => one.observeExchange(exchange));
    for (const { frame, messages } of this.backlog ?? []) observer(frame, messages);
    this.backlog = undefined;
    this.observe(observer);
    for (const exchange of this.#exchanges.splice(0)) observeExchange(exchange);
    this.#onExchange = observeExchange;
  }

  close(patienceMs = this.graceMs): Promise<Ending> {
    this.#closing ??= this.#channel.close(patienceMs).finally(() => {
      this.#end({ what: "was shut down" });
      this.#waits.stop();
      this.#host.closed();
    });
    return this.#closing;
  }

  giveUp(): void {
    this.#end({ what: "sent too much", excuse: "the server sent more than the checker reads" });
    this.destroy();
  }

  destroy(): void {
    this.#end({ what: "was stopped by the checker" });
    this.#channel.destroy();
    void this.close(0);
  }

  #record(frame: Frame): Message[] {
    const messages = this.#reader.add(frame);
    this.#replayLog.note(frame, messages);
    this.backlog?.push({ frame, messages });
    for (const observer of this.#observers) observer(frame, messages);
    return messages;
  }

  #receive(frame: Frame): void {
    if (this.isExpendable ? this.endedBecause : !this.#host.admits(frame)) return;
    const messages = this.#record(frame);
    const broken = frame.value === undefined && /^\s*"?[{[].*jsonrpc/s.test(frame.text);
    if (broken || messages.some((message) => message.kind === "stray" && message.cause === "unknown"))
      this.#noteGarbled();
    for (const message of messages) {
      if (message.kind === "reply") this.#settle(message);
      if (message.kind === "notification" && message.method === "notifications/progress") this.#waits.extend(message);
      if (message.kind === "request" && message.body.id !== null && !this.#closing) {
        this.wasAskedForInput ||= /^(?:elicitation|sampling)\//.test(message.method);
        const answer = JSON.stringify(answerTo(message, this.clientCapabilities, this.elicitationAnswer));
        if (this.holdAnswer) this.holdAnswer(message, () => this.send(answer));
        else this.send(answer);
      }
    }
    if (broken || messages.some(({ kind }) => kind === "reply" || kind === "stray")) this.#markStarted();
  }

  #noteGarbled(): void {
    this.garbled = true;
    if (this.replies > 0) this.#waits.noteGarbled();
  }

  #markStarted(): void {
    if (this.startupMs !== undefined || this.#closing) return;
    this.#waits.markReached();
    this.startupMs = performance.now() - this.#launchedAt;
    this.#replayLog.startupMs = this.startupMs;
    this.#host.started(this.startupMs);
  }

  #unansweredIn(frame: Frame): Call[] {
    return (this.#callsIn.get(frame) ?? []).filter((call) => call.kind === "request" && !this.#replies.has(call));
  }

  #lose(loss: Unanswered): void {
    this.#refusals.set(loss.request, loss);
    this.#waits.lose(loss);
  }

  #settle(reply: Reply): void {
    this.replies++;
    this.#replies.set(reply.request, reply);
    const tookMs = this.#waits.answer(reply) ?? 0;
    if (this.startupMs !== undefined) this.#replayLog.slowestReplyMs = Math.max(this.#replayLog.slowestReplyMs, tookMs);
  }

  #end(reason: Loss): void {
    const because = (this.endedBecause ??= reason);
    this.#ended.resolve();
    this.#waits.loseAll(because);
  }
}
