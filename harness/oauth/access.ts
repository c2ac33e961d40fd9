import type { Diagnosis } from "../../reports/report.js";
import { LEGACY, MODERN } from "../../schemas/revisions.js";
import { explainRoute } from "../transports/http/diagnose.js";
import { evidenceOf } from "../wire/evidence.js";
import type { HttpExchange } from "../wire/frame.js";
import { describeResponse, isRefusal, wasServed } from "../wire/http.js";
import type { SignInRecord } from "./audit.js";
import { PlainClient, NOBODY, type Identity } from "./plain-client.js";
import { tryAnonymous, type Forgeries } from "./gates.js";
import { Steps } from "./steps.js";
import type { Fetcher } from "./fetcher.js";

/** A way in which the checker gets a token of its own. */
export abstract class Access {
  readonly fetcher: Fetcher;
  readonly steps = new Steps();
  /** Set when the issuer is the checker's own. */
  ownIssuer: string | undefined;

  constructor(fetcher: Fetcher, flags: readonly string[]) {
    this.fetcher = fetcher;
    fetcher.site.signsInWith = flags;
  }

  /** Gives the origin its token, or says why there is none. A launch that fails is left to the run's own account. */
  async obtain(): Promise<Diagnosis | undefined> {
    if (await this.fetcher.site.ready()) return undefined;
    const { startupTimeoutMs } = this.fetcher.timeouts;
    const deadline = performance.now() + startupTimeoutMs;
    let opening = await this.#knockAsNobody();
    while (!opening.status && !opening.failure && performance.now() < deadline) opening = await this.#knockAsNobody();
    const got = `An opening with no token got ${describeResponse(opening)}.`;
    if (opening.status === undefined) {
      const silence = { cause: "silent", message: got, fix: "If it is only slow, raise --timeout." } as const;
      return { ...(explainRoute(opening, this.fetcher.site) ?? silence), evidence: evidenceOf(opening) };
    }
    this.steps.done(got);
    return this.steps.run(() => this.signIn(opening));
  }

  /** The tokens that the server must refuse. */
  forgeries?(): Promise<Forgeries | undefined>;
  /** It spends the token, so it comes last. */
  audit?(): Promise<SignInRecord>;
  abstract close(): Promise<void>;

  /** @throws {Broken} */
  protected abstract signIn(refusal: HttpExchange): Promise<void>;

  async #knockAsNobody(): Promise<HttpExchange> {
    const pass = (who: Identity) => this.knock(who).then((exchange) => ({ exchange, served: wasServed(exchange) }));
    return (await tryAnonymous(this.fetcher, pass, NOBODY)).exchange;
  }

  /** An opening before it is known which era the server speaks. */
  protected async knock(who: Identity): Promise<HttpExchange> {
    const legacy = await PlainClient.knock(this.fetcher, LEGACY.until, who);
    if (isRefusal(legacy) || wasServed(legacy) || legacy.status === undefined) return legacy;
    const modern = await PlainClient.knock(this.fetcher, MODERN.since, who);
    return isRefusal(modern) || wasServed(modern) ? modern : legacy;
  }
}
