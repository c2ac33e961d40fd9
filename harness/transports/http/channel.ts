import { dig, parseJson } from "../../basics/json.js";
import type { Secret } from "../../secrets/secret.js";
import { methodOf, type Frame, type HeaderChanges, type HttpExchange, type HttpRequest } from "../../wire/frame.js";
import { EVENT_STREAM, JSON_TYPE, withChanges } from "../../wire/http.js";
import { ERROR } from "../../wire/names.js";
import type { Channel, ChannelEvents, Ending } from "../channel.js";
import type { Origin } from "./origin.js";
import { RequestQueue } from "./request-queue.js";
import { SseSession } from "./sse.js";
import { StreamableSession } from "./streamable.js";

/** What the connections to one URL share. */
export interface Site {
  readonly origin: Origin;
  /** A sign-in adds to them. */
  readonly secrets: Secret[];
  /** The flags with which the checker gets a token of its own, if it does. */
  signsInWith?: readonly string[];
  /** Undefined until an opening has shown it. */
  known: "streamable-http" | "http+sse" | undefined;
  /** Resolves once the server listens, or with the reason why it never will. */
  ready(): Promise<string | undefined>;
  /** Those who are told what a server that the checker launched writes to its log. */
  readonly logReaders?: Set<(text: string) => void> | undefined;
}

export interface RawRequest {
  readonly method: HttpRequest["method"];
  /** For a POST, as `client.compose` gives it. */
  readonly body?: string;
  /** Laid over the headers that a correct request on this connection would have. */
  readonly headers?: HeaderChanges;
}

/** The statuses on which the specification has a client try the older transport. */
export const TRY_OLDER_TRANSPORT = new Set<unknown>([400, 404, 405]);
const MODERN_ERRORS = new Set<unknown>([ERROR.headerMismatch, ERROR.missingCapability, ERROR.unsupportedVersion]);
const CLEAN_UP_MS = 2000;

/** One client of a URL. The first `initialize` also finds out which transport is served there. */
export class HttpChannel implements Channel {
  readonly http: HttpChannel = this;
  readonly origin: Origin;
  readonly streamable: StreamableSession;
  /** Set on the HTTP+SSE transport. */
  sse: SseSession | undefined;

  readonly #site: Site;
  readonly #queue: RequestQueue;
  readonly #ready: Promise<boolean>;
  readonly #readLog: (text: string) => void;
  #closing: Promise<void> | undefined;

  constructor(site: Site, events: ChannelEvents) {
    this.#site = site;
    this.origin = site.origin;
    this.#readLog = (text) => events.logged(text);
    site.logReaders?.add(this.#readLog);
    this.#queue = new RequestQueue(site.origin, {
      ...events,
      frame(frame) {
        if (dig(frame.value, "result")) site.known ??= "streamable-http";
        events.frame(frame);
      },
    });
    this.streamable = new StreamableSession(this.#queue);
    this.#ready = site.ready().then((trouble) => {
      if (trouble) events.ended(trouble);
      else if (site.known === "http+sse") this.sse = new SseSession(this.#queue).adopt();
      return !trouble;
    });
  }

  /** The exchange that was started last, by a rule's own hand or not. */
  get newest(): HttpExchange | undefined {
    return this.#queue.newest;
  }

  send(frame: Frame): void {
    void this.#ready.then((ready) => {
      if (!ready || this.#closing) return undefined;
      if (this.sse) return this.sse.send(frame);
      const detects = !this.#site.known && methodOf(frame) === "initialize";
      return this.streamable.send(frame, detects ? (refusal) => this.#fallBack(frame, refusal) : undefined);
    });
  }

  /**
   * A request that a rule makes and judges by itself: no monitor sees it, and its messages answer nothing.
   * It resolves once the response's head has arrived or the timeout has passed. The body may still be coming.
   */
  async open({ method, body, headers }: RawRequest): Promise<HttpExchange> {
    const forPost = (): Record<string, string> =>
      this.sse ? { "Content-Type": JSON_TYPE } : this.streamable.headersFor(parseJson(body ?? ""));
    const usual =
      method === "POST" ? forPost() : { ...this.streamable.headers, ...(method === "GET" && { Accept: EVENT_STREAM }) };
    const url = (method === "POST" && this.sse?.endpoint) || this.origin.url;
    const request = { method, url, body, headers: withChanges(usual, headers) };
    const exchange = await this.#queue.enqueue(() => this.#queue.start(request, { purpose: "probe" }));
    const { events } = this.#queue;
    if (!(await this.origin.pacer.settlesWithin(exchange.answered, events.timeoutMs))) events.setback(exchange);
    if (method === "DELETE" && !headers) this.streamable.deleted = true;
    if (this.streamable.lostOwnSession(exchange)) this.streamable.reportSessionLost(exchange);
    return exchange;
  }

  async close(patienceMs: number): Promise<Ending> {
    this.#site.logReaders?.delete(this.#readLog);
    this.#closing ??= this.streamable
      .learnSession(CLEAN_UP_MS / 4)
      .then(() => this.#queue.close())
      .then(() => this.streamable.end(Math.max(patienceMs, CLEAN_UP_MS)));
    await this.#closing;
    return { by: "disconnect", patienceMs, exit: undefined, stderr: "" };
  }

  destroy(): void {
    void this.close(0);
  }

  async #fallBack(frame: Frame, refusal: HttpExchange): Promise<boolean> {
    if (!TRY_OLDER_TRANSPORT.has(refusal.status) || MODERN_ERRORS.has(dig(refusal.json, "error", "code"))) return false;
    const sse = new SseSession(this.#queue);
    refusal.fallback = sse.stream;
    // A JSON-RPC error shows an endpoint that read the POST, and its GET may be a stream with nothing to say.
    const { timeoutMs } = this.#queue.events;
    if (!(await sse.isOffered(refusal.frames.length > 0 ? timeoutMs / 20 : timeoutMs / 2))) {
      sse.stream.unjudged = true;
      sse.stream.close();
      return false;
    }
    this.#site.known = "http+sse";
    refusal.unjudged = true;
    this.sse = sse.adopt();
    await sse.send(frame);
    return true;
  }
}
