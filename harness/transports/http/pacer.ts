import { settlesWithin } from "../../basics/time.js";

/** A request that the server sits on gives up its turn, so that it holds up no other. */
const LONGEST_TURN_MS = 1000;
/** A limit per minute can be waited out. */
const LONGEST_WAIT_MS = 65_000;
const DOUBLINGS = 7;

/** `Retry-After`, in seconds or as a date, as milliseconds from now. */
export function retryAfterMs(header: string | undefined = "", serverDate: string | undefined = ""): number {
  if (/^\d+(?:\.\d+)?$/.test(header)) return Number(header) * 1000;
  // The server's own clock is the one that the date is for.
  return Math.max(0, Date.parse(header) - (Date.parse(serverDate) || Date.now())) || 0;
}

/** Slows a run down to a server's rate limit. That time is the checker's own, so it counts towards no timeout. */
export class Pacer {
  readonly #firstPauseMs: number;
  #pausedUntil = 0;
  #queue: Promise<unknown> | undefined;
  #queued = 0;
  #gaveUp = false;

  constructor(timeoutMs: number) {
    this.#firstPauseMs = timeoutMs / 100;
  }

  /** The latest moment, by `performance.now()`, up to which a request is known to be held back. */
  get until(): number {
    return this.#queued > 0 ? Math.max(this.#pausedUntil, performance.now()) : this.#pausedUntil;
  }

  /**
   * Pauses the run before a refused request is sent again, ever longer, and gives the length of the pause.
   * Once a limit has outlasted the checker's patience the run cannot be whole, so no later one is waited for.
   */
  pause(wishMs: number, earlier: readonly number[]): number | undefined {
    const ms = Math.max(wishMs, this.#firstPauseMs * 2 ** earlier.length);
    this.#gaveUp ||= earlier.length >= DOUBLINGS || earlier.reduce((sum, one) => sum + one, wishMs) > LONGEST_WAIT_MS;
    if (this.#gaveUp) return undefined;
    this.#queue ??= Promise.resolve();
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + ms);
    return ms;
  }

  /** After the first pause, requests go out one at a time, each once the one before is `done`. */
  inTurn(start: () => void, done: Promise<unknown>): void {
    if (!this.#queue || this.#gaveUp) return start();
    this.#queued++;
    this.#queue = this.#queue.then(async () => {
      await this.#outlastPause(done);
      this.#queued--;
      start();
      await this.settlesWithin(done, LONGEST_TURN_MS, () => this.#pausedUntil);
    });
  }

  /** Like `settlesWithin`, with the time starting anew after each pause. */
  async settlesWithin(promise: Promise<unknown>, ms: number, until = (): number => this.until): Promise<boolean> {
    for (let left = ms; left > 0; left = until() + ms - performance.now()) {
      if (await settlesWithin(promise, left)) return true;
    }
    return false;
  }

  async #outlastPause(done: Promise<unknown>): Promise<void> {
    while (
      this.#pausedUntil > performance.now() &&
      !(await settlesWithin(done, this.#pausedUntil - performance.now()))
    );
  }
}
