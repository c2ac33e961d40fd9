import { Blocked, Unanswered } from "../wire/outcomes.js";
import type { SendContext, Traffic, Uses } from "../rules/traffic.js";

type User = { readonly uses?: Uses };

/** Runs each piece of traffic once under one revision, for all who use it. */
export class TrafficRuns {
  readonly context: Omit<SendContext, "someOf">;
  /** The rules and the traffic that left variants out. */
  readonly abridged = new Set<User>();

  #isThorough: boolean;
  readonly #values = new Map<Traffic, Promise<unknown>>();
  /** What failed or met a setback, and has not been confirmed. */
  readonly #inDoubt = new Set<Traffic>();

  constructor(context: TrafficRuns["context"], isThorough: boolean) {
    this.context = context;
    this.#isThorough = isThorough;
  }

  /** The context of a rule or of other traffic, with the values of what it uses. */
  async contextFor(user: User): Promise<SendContext> {
    const given: Record<string, unknown> = {};
    for (const [name, use] of Object.entries(user.uses ?? {}))
      given[name] = typeof use === "function" ? (key: never) => this.run(use(key)) : await this.run(use);
    const someOf: SendContext["someOf"] = (variants, count = 1) => {
      if (this.#isThorough || variants.length <= count) return [...variants];
      this.abridged.add(user);
      return variants.slice(0, count);
    };
    return { ...given, ...this.context, someOf };
  }

  /** From now on no variant is left out, and traffic that left some out runs again for the next to use it. */
  beThorough(): void {
    this.#isThorough = true;
    for (const traffic of this.#values.keys()) if (this.abridged.has(traffic)) this.#values.delete(traffic);
    this.abridged.clear();
  }

  run(traffic: Traffic): Promise<unknown> {
    const value = this.#values.get(traffic) ?? this.#start(traffic);
    this.#values.set(traffic, value);
    return value;
  }

  /** Lets the traffic that is in doubt run again. */
  async forgetDoubts(): Promise<void> {
    await Promise.allSettled(this.#values.values());
    for (const traffic of this.#inDoubt) if (!traffic.needs?.call) this.#values.delete(traffic);
    this.#inDoubt.clear();
  }

  /** What came of the traffic stands. Later users of one that lost a request meet the obstacle, and take no blame. */
  async settleDoubts(obstacle: Error | undefined): Promise<void> {
    for (const traffic of this.#inDoubt) {
      const outcome: unknown = await this.#values.get(traffic)?.catch((thrown: unknown) => thrown);
      if (!(outcome instanceof Unanswered)) continue;
      const stopped = Promise.reject(obstacle ?? new Blocked(outcome.message));
      stopped.catch(() => {});
      this.#values.set(traffic, stopped);
    }
    this.#inDoubt.clear();
  }

  async #start(traffic: Traffic): Promise<unknown> {
    const startedAt = performance.now();
    this.#inDoubt.add(traffic);
    const value = await traffic.run(await this.contextFor(traffic));
    if (this.context.client.connection.setbacksSince(startedAt).length === 0) this.#inDoubt.delete(traffic);
    return value;
  }
}
