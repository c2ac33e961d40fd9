import { dig, listOr, quote } from "../basics/json.js";
import type { Site } from "../transports/http/channel.js";
import type { HttpExchange } from "../wire/frame.js";
import { isRefusal } from "../wire/http.js";
import { Access } from "./access.js";
import { Bearer, type Lease } from "./bearer.js";
import { missingScopes } from "./challenge.js";
import { discover, listedScopes, resourceIn, resourceMetadataIn, scopesFor, webUrl } from "./discovery.js";
import type { Forgeries } from "./gates.js";
import { Broken, describeAnswer } from "./steps.js";
import { TEST_TOKEN_LIFETIME_MS, TestIssuer, type Pattern } from "./test-issuer.js";
import { Fetcher, type Timeouts } from "./fetcher.js";

/** RFC 9068 asks for the first, and some verifiers know only the second. */
const TOKEN_TYPES = ["at+jwt", "JWT"];

/** `--test-issuer`: the checker makes its own tokens. */
export class TestAccess extends Access {
  readonly #issuer: TestIssuer;
  readonly #scopes: readonly string[] | undefined;
  /** Set once the server has taken a token. */
  #pattern: Pattern | undefined;

  private constructor(fetcher: Fetcher, issuer: TestIssuer, scopes: readonly string[] | undefined) {
    super(fetcher, ["--test-issuer", issuer.id]);
    this.ownIssuer = issuer.id;
    this.#issuer = issuer;
    this.#scopes = scopes;
  }

  /** Rejects with the system's error if the port cannot be had. */
  static async start(site: Site, timeouts: Timeouts, id: string, scopes?: readonly string[]): Promise<TestAccess> {
    return new TestAccess(new Fetcher(site, timeouts), await TestIssuer.start(id), scopes);
  }

  protected async signIn(refusal: HttpExchange): Promise<void> {
    this.steps.begin("token");
    const found = await discover(this.fetcher, [refusal]);
    const metadata = resourceMetadataIn(found);
    const aud = resourceIn(found, metadata);
    const scope = joined(this.#scopes ?? [...scopesFor(refusal, metadata), ...listedScopes(metadata)]);
    this.steps.done(
      `The test issuer made a token for ${quote(aud, 200)}, with ${scope ? quote(scope, 200) : "no scope"}.`,
    );

    this.steps.begin("use");
    const listed = listOr(dig(metadata?.json, "authorization_servers"));
    const { id } = this.#issuer;
    // Some URL types add a closing slash, which the verifier may then expect.
    const spellings = listed.map(String).filter((issuer) => webUrl(issuer)?.href === new URL(id).href);
    let first: HttpExchange | undefined;
    for (const iss of new Set([id, ...spellings])) {
      for (const typ of TOKEN_TYPES) {
        const refused = await this.#present({ iss, aud, scope, typ });
        if (!refused) return this.steps.done("The server took the test issuer's token.");
        first ??= refused;
      }
    }
    if (first) throw new Broken(`The server refused a good token: ${describeAnswer(first)}.`, this.#fix(aud), first);
  }

  override async forgeries(): Promise<Forgeries | undefined> {
    const pattern = this.#pattern;
    if (!pattern) return undefined;
    const wrong = await this.#issuer.wrongTokens(pattern);
    for (const { token } of wrong) this.fetcher.keepSecret("WRONG_TOKEN", token);
    const withoutScopes = pattern.scope && (await this.#lease({ ...pattern, scope: "none" })).access;
    return { wrong, withoutScopes, good: (await this.#lease(pattern)).access };
  }

  async close(): Promise<void> {
    this.#issuer.close();
    this.fetcher.close();
  }

  /** Gives the refusal, if there is one. */
  async #present(pattern: Pattern): Promise<HttpExchange | undefined> {
    const lease = await this.#lease(pattern);
    const opening = await this.knock({ token: lease.access });
    const wider = widened(pattern, missingScopes(opening));
    if (wider.scope !== pattern.scope && (wider.scope?.length ?? 0) < 1000) return this.#present(wider);
    if (isRefusal(opening) || opening.status === 500) return opening;
    this.#pattern = pattern;
    const renew = (more: readonly string[]): Promise<Lease> =>
      this.#lease((this.#pattern = widened(this.#pattern ?? pattern, more)));
    this.fetcher.home.bearer = new Bearer(lease, renew);
    return undefined;
  }

  async #lease(pattern: Pattern): Promise<Lease> {
    const access = await this.#issuer.mint(pattern);
    this.fetcher.keepSecret("ACCESS_TOKEN", access);
    return { access, lifetimeMs: TEST_TOKEN_LIFETIME_MS };
  }

  #fix(audience: string): string {
    const { id, consulted } = this.#issuer;
    return consulted
      ? `It did consult the test issuer. Have it expect the issuer ${id} and the audience ${audience}, and name the scopes that it needs in its metadata or with --scope.`
      : `It never asked the test issuer for keys or about the token. Point its verifier at ${id}. The keys are new in each run, so restart a server that has cached them.`;
  }
}

function joined(scopes: readonly string[]): string | undefined {
  return [...new Set(scopes)].join(" ") || undefined;
}

function widened(pattern: Pattern, more: readonly string[]): Pattern {
  return { ...pattern, scope: joined([...(pattern.scope?.split(" ") ?? []), ...more]) };
}
