import { setTimeout as sleep } from "node:timers/promises";
import { dig } from "../../basics/json.js";
import { deferred } from "../../basics/time.js";
import { holdsResponse, methodOf, type Frame, type HttpExchange } from "../../wire/frame.js";
import { EVENT_STREAM, isSuccess, JSON_TYPE, withChanges } from "../../wire/http.js";
import { misplaced } from "./body.js";
import type { RequestQueue } from "./request-queue.js";

/** One client of the HTTP+SSE transport of 2024-11-05: a GET stream that names where to POST. */
export class SseSession {
  readonly stream: HttpExchange;
  /** Where messages go, once the stream has named a place on the same origin. */
  endpoint: URL | undefined;
  /** Resolves when the stream has had its first say. */
  readonly opened: Promise<unknown>;

  readonly #queue: RequestQueue;
  #answersInBodies = false;

  constructor(queue: RequestQueue) {
    this.#queue = queue;
    const named = deferred();
    this.stream = queue.start(
      { method: "GET", url: queue.origin.url, headers: { Accept: EVENT_STREAM } },
      {
        purpose: "listen",
        frame: (frame) => this.endpoint && queue.events.frame(frame),
        event: ({ type, data }) => {
          if (type !== "endpoint") return;
          this.endpoint = queue.origin.resolve(data.trim(), this.stream.redirects.at(-1));
          named.resolve();
        },
      },
    );
    this.opened = Promise.race([named.promise, this.stream.finished]);
  }

  /** Whether the GET was answered in the manner of this transport, be it rightly or not. */
  async isOffered(patienceMs: number): Promise<boolean> {
    await this.#queue.origin.pacer.settlesWithin(this.opened, patienceMs);
    return isSuccess(this.stream) && this.stream.events.some(({ type }) => type === "endpoint");
  }

  /** Commits the connection to this stream. */
  adopt(): this {
    this.#queue.waitFor(this.opened);
    void this.stream.finished.then(
      () => this.endpoint && this.#queue.events.ended("closed the event stream", { exchange: this.stream }),
    );
    return this;
  }

  async send(frame: Frame): Promise<void> {
    const isNotification = dig(frame.value, "id") === undefined;
    const headers = withChanges({ "Content-Type": JSON_TYPE }, frame.intent?.headers);
    const exchange = await this.#queue.enqueue(() => {
      if (!this.endpoint) return undefined;
      const request = { method: "POST", url: this.endpoint, headers, body: frame.text } as const;
      return (frame.http = this.#queue.start(request, { purpose: "message", carries: frame }));
    }, isNotification);
    if (!exchange) return this.#queue.reportLoss(frame, this.stream);
    await exchange.finished;
    if (isNotification || methodOf(frame) === undefined) this.#queue.endIfDropped(exchange);
    if (isSuccess(exchange)) await this.#readBody(frame, exchange);
    else this.#queue.reportLoss(frame, exchange);
  }

  /** A body may only acknowledge or copy, so it counts as the response once the stream has failed to bring one. */
  async #readBody(frame: Frame, post: HttpExchange): Promise<void> {
    const { events } = this.#queue;
    const response = post.frames.find(holdsResponse);
    // A subscription rightly has no response while it lasts.
    if (!response || !events.awaits(frame) || methodOf(frame) === "subscriptions/listen") return;
    if (!this.#answersInBodies) await sleep(events.timeoutMs / 2, undefined, { ref: false });
    if (this.#queue.closed || !events.awaits(frame)) return;
    this.#answersInBodies = true;
    events.frame(misplaced(response));
  }
}
