import type { TokenSource } from "../transports/http/origin.js";
import type { HttpExchange } from "../wire/frame.js";
import { missingScopes } from "./challenge.js";

export interface Lease {
  readonly access: string;
  readonly lifetimeMs: number | undefined;
}

/** Gets another token, with these scopes added. Gives nothing if that would take a person. */
type Renew = (moreScopes: readonly string[]) => Promise<Lease | undefined>;

const MOST = { tokensForOneRequest: 3, letDowns: 2 } as const;

/** The token of a run. It is renewed when it runs out, or when the server asks for more scopes. */
export class Bearer implements TokenSource {
  token = "";
  readonly #renew: Renew;
  readonly #asked = new Set<string>();
  #dueAt = Infinity;
  #renewal: Promise<void> | undefined;
  /** How often new tokens did not help. The server's refusals are then about something else. */
  #letDowns = 0;

  constructor(lease: Lease, renew: Renew) {
    this.#renew = renew;
    this.#take(lease);
  }

  #take({ access, lifetimeMs = Infinity }: Lease): void {
    this.token = access;
    this.#dueAt = performance.now() + Math.max(lifetimeMs * 0.8, 500);
  }

  async fresh(): Promise<void> {
    await (performance.now() >= this.#dueAt ? this.#replace([]) : this.#renewal);
  }

  async replaces(token: string, response: Pick<HttpExchange, "status" | "headers">, nth: number): Promise<boolean> {
    await this.#renewal;
    if (token !== this.token) return nth <= MOST.tokensForOneRequest * 2;
    const scopes = missingScopes(response).filter((scope) => !this.#asked.has(scope));
    if (scopes.length === 0 && response.status !== 401) return false;
    if (nth >= MOST.tokensForOneRequest) this.#letDowns++;
    if (nth >= MOST.tokensForOneRequest || this.#letDowns >= MOST.letDowns) return false;
    for (const scope of scopes) this.#asked.add(scope);
    await this.#replace(scopes);
    return token !== this.token;
  }

  /** One at a time, since a refresh token that is used twice revokes its grant. */
  #replace(scopes: readonly string[]): Promise<void> {
    return (this.#renewal ??= this.#renew(scopes)
      // Only an interrupt makes it reject, and that ends the run by itself.
      .catch(() => undefined)
      .then((lease) => {
        if (lease) return this.#take(lease);
        if (scopes.length === 0) [this.#dueAt, this.#letDowns] = [Infinity, MOST.letDowns];
      })
      .finally(() => (this.#renewal = undefined)));
  }
}
