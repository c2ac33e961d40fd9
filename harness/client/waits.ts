import { dig } from "../basics/json.js";
import { duration } from "../basics/time.js";
import type { Call, Reply } from "../wire/message.js";
import { Unanswered, type Loss } from "../wire/outcomes.js";
import { isRepeatable } from "../wire/repeatable.js";

interface Waiter {
  readonly patienceMs: number;
  readonly began: number;
  since: number;
  /** Responses that came during its wait and could not be read or paired. */
  garbledReplies: number;
  settle(outcome: Reply | Unanswered): void;
}

const WATCH_INTERVAL_MS = 50;
const LONGEST_WATCH_GAP_MS = 125;
const MOST_TIMEOUTS_WITH_PROGRESS = 6;

interface WaitsHost {
  readonly timeoutMs: number;
  startupAllowance(patienceMs: number): number;
  briefMs(): number;
  /** Up to when the checker itself holds requests back. */
  pausedUntil(): number;
}

/** Keeps time for the open requests of one connection. Only time that is the server's own counts. */
export class Waits {
  readonly #host: WaitsHost;
  readonly #waiters = new Map<Call, Waiter>();
  readonly #launchedAt = performance.now();
  readonly #watchdog = setInterval(() => setImmediate(() => this.#expire()), WATCH_INTERVAL_MS);
  #lastWatchedAt = this.#launchedAt;
  #stalledMs = 0;
  #reached = false;

  constructor(host: WaitsHost) {
    this.#host = host;
  }

  for(request: Call, patienceMs: number): Promise<Reply | Unanswered> {
    const now = performance.now();
    return new Promise<Reply | Unanswered>((settle) =>
      this.#waiters.set(request, { patienceMs, began: now, since: now, garbledReplies: 0, settle }),
    ).finally(() => this.#waiters.delete(request));
  }

  /** Gives how long the reply took, if it was waited for. */
  answer(reply: Reply): number | undefined {
    const own = this.#waiters.get(reply.request);
    if (!own) return undefined;
    const now = performance.now();
    const tookMs = now - Math.max(own.since, this.#host.pausedUntil());
    this.#restartClocksFrom(own, now);
    own.settle(reply);
    return tookMs;
  }

  lose(loss: Unanswered): void {
    this.#waiters.get(loss.request)?.settle(loss);
  }

  loseAll(because: Loss): void {
    for (const request of this.#waiters.keys()) this.lose(new Unanswered(request, "ended", because));
  }

  noteGarbled(): void {
    for (const waiter of this.#waiters.values()) waiter.garbledReplies++;
  }

  /** The server is up, so from now on a wait is no longer for its start. */
  markReached(): void {
    if (this.#reached) return;
    this.#reached = true;
    for (const waiter of this.#waiters.values()) waiter.since = performance.now();
  }

  stop(): void {
    clearInterval(this.#watchdog);
  }

  /** A request that reports progress is being worked on, though not for ever. */
  extend({ params }: Call): void {
    const now = performance.now();
    for (const [request, waiter] of this.#waiters) {
      const token = dig(request.params, "_meta", "progressToken");
      const mayGoOn = now - waiter.began < MOST_TIMEOUTS_WITH_PROGRESS * waiter.patienceMs;
      if (token !== undefined && token === params.progressToken && mayGoOn && isRepeatable(request.body))
        this.#restartClocksFrom(waiter, now);
    }
  }

  /** A server may work through its queue one by one, so a request's time starts when those before it are done. */
  #restartClocksFrom(first: Waiter, now: number): void {
    const waiters = [...this.#waiters.values()];
    for (const waiter of waiters.slice(waiters.indexOf(first))) waiter.since = now;
  }

  #expire(): void {
    const now = performance.now();
    // While the checker itself was held up it could neither send nor read, so that time is not the server's.
    const stalledMs = Math.max(0, now - this.#lastWatchedAt - LONGEST_WATCH_GAP_MS);
    this.#lastWatchedAt = now;
    for (const waiter of this.#waiters.values()) waiter.since = Math.min(now, waiter.since + stalledMs);
    this.#stalledMs += stalledMs;
    for (const [request, waiter] of this.#waiters) {
      const starting = !this.#reached;
      // With as many of those as there are open requests, its own was probably among them.
      const mayHaveCome = waiter.garbledReplies >= this.#waiters.size && isRepeatable(request.body);
      const patienceMs = mayHaveCome ? Math.min(waiter.patienceMs, this.#host.briefMs()) : waiter.patienceMs;
      const allowed = starting ? this.#host.startupAllowance(patienceMs) : patienceMs;
      const since = Math.max(starting ? this.#launchedAt + this.#stalledMs : waiter.since, this.#host.pausedUntil());
      if (now - since < allowed) continue;
      const hurried = allowed < this.#host.timeoutMs;
      waiter.settle(new Unanswered(request, "silence", { what: `sent no reply within ${duration(allowed)}`, hurried }));
    }
  }
}
