import { settlesWithin } from "../time.js";

const RETRY = { most: 2, longestMs: 2000, perRunMs: 30_000 } as const;

/** Waits out a short `Retry-After`. That time is the checker's own, so it counts towards no timeout. */
export class BackOff {
  /** When the last pause ends, by `performance.now()`. */
  until = 0;
  #spentMs = 0;

  /** How long to pause before a request that got 429 is sent again, if it is. */
  pauseFor(retryAfter: string | undefined, retries: number): number | undefined {
    const ms = /^\d+$/.test(retryAfter ?? "") ? Number(retryAfter) * 1000 : Infinity;
    if (ms > RETRY.longestMs || retries >= RETRY.most || this.#spentMs >= RETRY.perRunMs) return undefined;
    const now = performance.now();
    this.#spentMs += Math.max(0, now + ms - Math.max(now, this.until));
    this.until = Math.max(this.until, now + ms);
    return ms;
  }

  /** Like `settlesWithin`, with the time starting anew after each pause. */
  async settlesWithin(promise: Promise<unknown>, ms: number): Promise<boolean> {
    for (let left = ms; left > 0; left = this.until + ms - performance.now()) {
      if (await settlesWithin(promise, left)) return true;
    }
    return false;
  }
}
