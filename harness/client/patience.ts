import type { Connection } from "./connection.js";

/** How long one step waits for the server. `Connection` measures the waits that this chooses among. */
export class Patience {
  /** While a loss is being confirmed, waits are longer, so that slow is not taken for silent. */
  confirms: boolean;
  /** Once the server is known to hang, what is made up gets a brief wait, so that the timeouts do not add up. */
  readonly #isWary: () => boolean;

  constructor(confirms = false, isWary = (): boolean => false) {
    this.confirms = confirms;
    this.#isWary = isWary;
  }

  /** `briefMs` is given for a request that is made up. */
  forReply({ timeoutMs }: Connection, briefMs?: number): number {
    if (briefMs !== undefined && this.#isWary()) return briefMs;
    return timeoutMs * (this.confirms ? 2 : 1);
  }

  forSignOfLife({ briefMs, timeoutMs }: Connection): number {
    return this.#isWary() ? briefMs : timeoutMs;
  }

  /** For a reply that many servers never send. */
  forOptionalReply({ graceMs, briefMs, timeoutMs }: Connection): number {
    return this.confirms && !this.#isWary() ? Math.max(graceMs, timeoutMs / 2) : Math.min(graceMs, briefMs);
  }
}
