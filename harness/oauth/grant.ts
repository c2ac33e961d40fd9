import type { HeaderChanges } from "../wire/frame.js";
import { withChanges } from "../wire/http.js";
import { codeIn, type CodeOutcome, type CodeRequest } from "./code-outcome.js";
import { codeRequest, follow } from "./code-request.js";
import { requestToken, type GrantType, type OAuthClient, type TokenCall, type Tokens } from "./token-endpoint.js";
import type { Fetcher } from "./fetcher.js";

/** What one client can get from the issuer, and the tokens that it holds. */
export class Grant {
  /** Every token request, in order. */
  readonly calls: TokenCall[] = [];
  client: OAuthClient;
  tokens: Tokens | undefined;
  /** How it got its first token, where that can be done again with nobody there. */
  unattended: "client_credentials" | "authorization_code" | undefined;
  /** Set for the code flow. */
  route: { readonly authorize: URL; readonly redirect: URL } | undefined;

  readonly #fetcher: Fetcher;
  readonly #tokenUrl: URL;
  readonly #resource: string;
  readonly #scopes: Set<string>;

  constructor(fetcher: Fetcher, tokenUrl: URL, client: OAuthClient, resource: string, scopes: readonly string[]) {
    this.#fetcher = fetcher;
    this.#tokenUrl = tokenUrl;
    this.client = client;
    this.#resource = resource;
    this.#scopes = new Set(scopes);
  }

  get scope(): string | undefined {
    return [...this.#scopes].join(" ") || undefined;
  }

  /** Whether any of them is new. */
  widen(scopes: readonly string[]): boolean {
    const before = this.#scopes.size;
    for (const scope of scopes) this.#scopes.add(scope);
    return this.#scopes.size > before;
  }

  request(changes: HeaderChanges = {}): Promise<CodeRequest> {
    if (!this.route) throw new Error("the code flow has not begun");
    const usual = { client_id: this.client.id, scope: this.scope, resource: this.#resource };
    return codeRequest(this.route.authorize, { ...usual, redirect_uri: this.route.redirect.href, ...changes });
  }

  async authorize(changes?: HeaderChanges): Promise<CodeOutcome> {
    return follow(this.#fetcher, await this.request(changes));
  }

  redeem(outcome: CodeOutcome, flaw?: string, changes: HeaderChanges = {}, client = this.client): Promise<TokenCall> {
    const { redirectUri, verifier } = outcome.request;
    this.#fetcher.keepSecret("CODE", codeIn(outcome));
    const params = { code: codeIn(outcome), redirect_uri: redirectUri, code_verifier: verifier, ...changes };
    return this.#ask(client, "authorization_code", params, flaw);
  }

  askAsClient(client = this.client, flaw?: string): Promise<TokenCall> {
    return this.#ask(client, "client_credentials", { scope: this.scope }, flaw);
  }

  askToRefresh(token: string | undefined, flaw?: string, client = this.client): Promise<TokenCall> {
    return this.#ask(client, "refresh_token", { refresh_token: token }, flaw);
  }

  async refresh(): Promise<TokenCall | undefined> {
    const refresh = this.tokens?.refresh;
    if (!refresh) return undefined;
    const call = await this.askToRefresh(refresh);
    this.tokens = call.tokens
      ? { ...call.tokens, refresh: call.tokens.refresh ?? refresh }
      : this.tokens && { ...this.tokens, refresh: undefined };
    return call;
  }

  /** A refresh adds no scopes, so for those it starts again. */
  async renew(moreScopes: readonly string[]): Promise<Tokens | undefined> {
    const wider = this.widen(moreScopes);
    if (moreScopes.length > 0 && !wider) return undefined;
    if (!wider && (await this.refresh())?.tokens) return this.tokens;
    const outcome = this.unattended === "authorization_code" ? await this.authorize() : undefined;
    let call = outcome && codeIn(outcome) ? await this.redeem(outcome) : undefined;
    if (this.unattended === "client_credentials") call = await this.askAsClient();
    this.tokens = call?.tokens ?? this.tokens;
    return call?.tokens;
  }

  async #ask(client: OAuthClient, grant: GrantType, changes: HeaderChanges, flaw?: string): Promise<TokenCall> {
    const params = withChanges({ resource: this.#resource }, changes);
    const call = { grant, client, flaw, ...(await requestToken(this.#fetcher, this.#tokenUrl, client, grant, params)) };
    this.calls.push(call);
    return call;
  }
}
