import { setTimeout as sleep } from "node:timers/promises";
import { modernRevision, NEWEST_MODERN } from "../../../schemas/revisions.js";
import { dig } from "../../basics/json.js";
import { LIMITS } from "../../basics/limits.js";
import { settlesWithin } from "../../basics/time.js";
import { methodOf, type Frame, type HeaderChanges, type HttpExchange } from "../../wire/frame.js";
import {
  EVENT_STREAM,
  forgetsSession,
  isSuccess,
  lastEventIdOf,
  obstacleIn,
  POST_HEADERS,
  withChanges,
} from "../../wire/http.js";
import { fitsHeader, HEADER, mirroredHeaders, versionIn } from "./headers.js";
import type { RequestQueue } from "./request-queue.js";

const DEFAULT_RETRY_MS = 100;

/** An `id` and a `result` are common in any JSON API. An MCP server's opening shows more than that. */
function isOtherApi({ value }: Frame, { carries }: HttpExchange): boolean {
  const opens = methodOf(carries) === "initialize" || carries?.intent?.probesEra === true;
  const signs = [["jsonrpc"], ["method"], ["error", "code"], ["result", "protocolVersion"], ["result", "capabilities"]];
  return (
    opens && !Array.isArray(value) && value !== undefined && signs.every((path) => dig(value, ...path) === undefined)
  );
}

/** One client of a Streamable HTTP endpoint, in either era. It reads the era and version off the traffic. */
export class StreamableSession {
  sessionId: string | undefined;
  /** A rule has asked the server to end the session. */
  deleted = false;
  /** The standing GET stream, which a legacy client opens once the handshake is over. */
  listening: HttpExchange | undefined;

  readonly #queue: RequestQueue;
  /** The streams of requests that are still open, by id. */
  readonly #streams = new Map<unknown, HttpExchange>();
  /** An `initialize` whose response has not been read. */
  #opening: HttpExchange | undefined;
  #version: string | undefined;
  #modern = false;

  constructor(queue: RequestQueue) {
    this.#queue = queue;
  }

  /** The headers that every request on this connection carries. */
  get headers(): Record<string, string> {
    return withChanges({}, { [HEADER.version]: this.#version, [HEADER.session]: this.sessionId });
  }

  /** The headers of a correct POST of this message. */
  headersFor(message: unknown, changes?: HeaderChanges): Record<string, string> {
    const usual = { ...POST_HEADERS, ...this.headers, ...(this.#modern && mirroredHeaders(message)) };
    return withChanges(
      withChanges(usual, this.#modern ? { [HEADER.version]: versionIn(message) ?? this.#version } : {}),
      changes,
    );
  }

  /** `instead` may take over a refused request, and says whether it did. */
  async send(frame: Frame, instead?: (refusal: HttpExchange) => Promise<boolean>): Promise<void> {
    const method = methodOf(frame);
    const id = dig(frame.value, "id");
    const expectsReply = frame.intent?.unreadable === true || (method !== undefined && id !== undefined);
    const withheld: Frame[] = [];
    const exchange = await this.#queue.enqueue(
      () => {
        if (this.#cancelsByClosing(frame)) return undefined;
        this.#noteEra(frame);
        const headers = this.headersFor(frame.value, frame.intent?.headers);
        const posted = this.#queue.start(
          { method: "POST", url: this.#queue.origin.url, headers, body: frame.text },
          {
            purpose: "message",
            carries: frame,
            frame: (received) => {
              if (instead && !isSuccess(posted)) withheld.push(received);
              else if (expectsReply) this.#deliver(received, posted);
            },
          },
        );
        if (method === "initialize") this.#opening = posted;
        if (expectsReply) this.#streams.set(id, posted);
        return (frame.http = posted);
      },
      !expectsReply && method !== undefined,
    );
    if (!exchange) return;
    if (method === "notifications/initialized")
      void exchange.answered.then(() => (this.listening = this.listen("listen")));
    await exchange.finished;
    this.#queue.origin.forgotSession ||= HEADER.session in exchange.request.headers && forgetsSession(exchange);
    if (!expectsReply) this.#queue.endIfDropped(exchange);
    if (instead && !isSuccess(exchange) && (await instead(exchange))) return;
    for (const received of withheld) this.#deliver(received, exchange);
    if (expectsReply) await this.#seeThrough(frame, exchange);
    this.#streams.delete(id);
  }

  /** An opening that is cut short may still have made a session, which its head names. */
  async learnSession(patienceMs: number): Promise<void> {
    const opening = this.#opening;
    if (!opening) return;
    await settlesWithin(opening.answered, patienceMs);
    if (isSuccess(opening)) this.sessionId ??= opening.headers[HEADER.session.toLowerCase()];
  }

  /** Frees the session on the server. */
  async end(patienceMs: number): Promise<void> {
    if (!this.sessionId) return;
    const exchange = this.#queue.start(
      { method: "DELETE", url: this.#queue.origin.url, headers: this.headers },
      { purpose: "end-session" },
    );
    this.sessionId = undefined;
    await settlesWithin(exchange.finished, patienceMs);
    exchange.close();
  }

  #noteEra({ value }: Frame): void {
    if (dig(value, "method") === "initialize") {
      this.#modern = false;
      this.#version = this.sessionId = undefined;
    } else if (versionIn(value) !== undefined && !this.sessionId) {
      this.#modern = true;
      this.#version = modernRevision(versionIn(value)) ?? this.#version ?? NEWEST_MODERN;
    }
  }

  /** In the modern era, closing a request's stream is how it is cancelled. */
  #cancelsByClosing({ value }: Frame): boolean {
    const cancels = this.#modern && dig(value, "method") === "notifications/cancelled";
    const stream = cancels ? this.#streams.get(dig(value, "params", "requestId")) : undefined;
    stream?.close();
    return stream !== undefined;
  }

  #deliver(frame: Frame, exchange: HttpExchange): void {
    if (obstacleIn(exchange) || this.#lostSession(exchange) || isOtherApi(frame, exchange)) return;
    if (methodOf(exchange.carries) === "initialize" && dig(frame.value, "result")) {
      this.#opening = undefined;
      const version = dig(frame.value, "result", "protocolVersion");
      if (typeof version === "string" && fitsHeader(version)) this.#version = version;
      this.sessionId = exchange.carries?.http?.headers[HEADER.session.toLowerCase()] || undefined;
    }
    this.#queue.events.frame(frame);
  }

  lostOwnSession(exchange: HttpExchange): boolean {
    const { method, headers } = exchange.request;
    return (
      !this.deleted && method !== "GET" && headers[HEADER.session] === this.sessionId && this.#lostSession(exchange)
    );
  }

  /** A server may end a session at any time. */
  reportSessionLost(exchange: HttpExchange): void {
    this.sessionId = undefined;
    const excuse = "the server ends its sessions (HTTP 404) too soon";
    this.#queue.events.ended("no longer knows the session (HTTP 404)", { exchange, excuse, orderly: true });
  }

  /** Some servers also use 404 for an unknown method, and say so in the body. */
  #lostSession(exchange: HttpExchange): boolean {
    return exchange.status === 404 && HEADER.session in exchange.request.headers && forgetsSession(exchange);
  }

  /** Opens a GET stream whose messages are ordinary traffic. As a `probe`, its status is judged by no monitor. */
  listen(purpose: "listen" | "probe"): HttpExchange {
    const headers = { ...this.headers, Accept: EVENT_STREAM };
    const listening: HttpExchange = this.#queue.start(
      { method: "GET", url: this.#queue.origin.url, headers },
      { purpose, frame: (frame) => listening.mediaType === EVENT_STREAM && this.#deliver(frame, listening) },
    );
    return listening;
  }

  /** A legacy server may close a stream early and expect the client to come back for the rest. */
  async #seeThrough(frame: Frame, first: HttpExchange): Promise<void> {
    let exchange = first;
    let lastEventId: string | undefined;
    let waitMs = DEFAULT_RETRY_MS;
    for (let resumed = 0; this.#queue.events.awaits(frame) && resumed < LIMITS.resumptions; resumed++) {
      lastEventId = lastEventIdOf(exchange) ?? lastEventId;
      waitMs = exchange.retryMs ?? waitMs;
      const resumable = !this.#modern && exchange.mediaType === EVENT_STREAM && exchange.end !== "closed-by-checker";
      if (!resumable || !lastEventId || !fitsHeader(lastEventId)) break;
      await sleep(Math.min(waitMs, 2 ** 31 - 1), undefined, { ref: false });
      const headers = { ...this.headers, Accept: EVENT_STREAM, [HEADER.lastEventId]: lastEventId };
      const resumption: HttpExchange = this.#queue.start(
        { method: "GET", url: this.#queue.origin.url, headers },
        {
          purpose: "resume",
          carries: frame,
          frame: (received) => isSuccess(resumption) && this.#deliver(received, resumption),
        },
      );
      exchange = resumption;
      await exchange.finished;
    }
    if (!this.#queue.events.awaits(frame)) return;
    if (this.#lostSession(first)) this.reportSessionLost(first);
    else this.#queue.reportLoss(frame, obstacleIn(exchange) ? exchange : first);
  }
}
