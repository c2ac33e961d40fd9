import type { Frame, HttpExchange, HttpRequest } from "../../wire/frame.js";
import { describeResponse, isSuccess, obstacleIn } from "../../wire/http.js";
import { isRepeatable } from "../../wire/repeatable.js";
import type { ChannelEvents } from "../channel.js";
import type { Origin } from "./origin.js";
import type { ExchangeOptions } from "./response.js";

/** Keeps the load modest. A request that the server sits on gives up its place, so that it holds up no other. */
const IN_FLIGHT = { most: 4, holdMs: 1000 } as const;

/** What both HTTP transports need of one connection: a queue, a record of what is open, and reports of losses. */
export class RequestQueue {
  readonly origin: Origin;
  readonly events: ChannelEvents;
  closed = false;
  newest: HttpExchange | undefined;

  readonly #open = new Set<HttpExchange>();
  readonly #inFlight = new Set<Promise<unknown>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(origin: Origin, events: ChannelEvents) {
    this.origin = origin;
    this.events = events;
  }

  /** Monitors are told of each exchange once it has ended. */
  start(request: HttpRequest, options: Omit<ExchangeOptions, "overflowed">): HttpExchange {
    const exchange = this.origin.send(request, {
      ...options,
      event: (event) => {
        if (event.frame && options.purpose === "probe") this.events.skipped(event.frame);
        options.event?.(event);
      },
      skipped: (bytes) => this.events.skipped({ bytes, value: undefined }),
      overflowed: (limit) => this.events.overflowed(limit),
    });
    this.newest = exchange;
    this.#open.add(exchange);
    void exchange.answered.then(() => {
      if (exchange.status !== undefined) this.events.reached();
      if (exchange.failure || (exchange.status ?? 0) >= 500) this.events.setback(exchange);
    });
    void exchange.finished.then(() => {
      this.#open.delete(exchange);
      if (!obstacleIn(exchange)) this.events.exchange(exchange);
    });
    if (this.closed && options.purpose !== "end-session") exchange.close();
    return exchange;
  }

  /** Starts it in its turn. With `barrier`, nothing later starts until the server has taken it. */
  enqueue<T extends HttpExchange | undefined>(begin: () => T, barrier = false): Promise<T> {
    const { pacer } = this.origin;
    const started = this.#queue.then(async () => {
      while (this.#inFlight.size >= IN_FLIGHT.most) await Promise.race(this.#inFlight);
      const exchange = begin();
      if (!exchange) return exchange;
      const taken: Promise<unknown> = pacer
        .settlesWithin(exchange.answered, IN_FLIGHT.holdMs)
        .then(() => this.#inFlight.delete(taken));
      this.#inFlight.add(taken);
      return exchange;
    });
    this.#queue = started.then(
      (exchange) => barrier && exchange && pacer.settlesWithin(exchange.answered, IN_FLIGHT.holdMs * 5),
      () => {},
    );
    return started;
  }

  /** Holds back the queue. */
  waitFor(work: Promise<unknown>): void {
    this.#queue = Promise.allSettled([this.#queue, work]);
  }

  /** The server never saw a notification or response that was turned away, so what it does next proves nothing. */
  endIfDropped(exchange: HttpExchange): void {
    if (exchange.status !== 429 && exchange.status !== 503) return;
    this.events.ended(`turned a message away with ${describeResponse(exchange)}`, { exchange });
  }

  /** Tells why the requests of a frame will get no more replies. */
  reportLoss(frame: Frame, exchange: HttpExchange): void {
    if (exchange.end === "closed-by-checker") return;
    if (exchange.failure) {
      const verb = exchange.failure.code === "ECONNRESET" ? "dropped the connection" : "could not be reached";
      this.events.ended(`${verb} (${exchange.failure.code})`, { exchange });
      return;
    }
    const what = `gave ${describeResponse(exchange)} with no JSON-RPC response`;
    const byProxy = [502, 504].includes(exchange.status ?? 0) && !isRepeatable(frame.value);
    // A success that lacks its response is for the transport's own rules to judge.
    const excuse = isSuccess(exchange) || byProxy ? `the server ${what}` : obstacleIn(exchange);
    this.events.lost(frame, { what, exchange, excuse });
  }

  async close(): Promise<void> {
    this.closed = true;
    const open = [...this.#open];
    for (const exchange of open) exchange.close();
    await Promise.all(open.map(({ finished }) => finished));
  }
}
