import { once } from "node:events";
import { dig, quote } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { duration, settlesWithin } from "../basics/time.js";
import type { Site } from "../transports/http/channel.js";
import type { HttpExchange } from "../wire/frame.js";
import { isRefusal, wasServed } from "../wire/http.js";
import { Access } from "./access.js";
import { audit, type AuditContext, type SignInRecord } from "./audit.js";
import { Bearer } from "./bearer.js";
import { Callback } from "./callback.js";
import { missingScopes } from "./challenge.js";
import { codeIn, faultsIn, type CodeOutcome, type CodeRequest } from "./code-outcome.js";
import { discover, resourceIn, scopesFor, webUrl } from "./discovery.js";
import { Grant } from "./grant.js";
import { Guard } from "./guard.js";
import { chooseIssuer, endpointOf, offLimits, usableMetadata, type Issuer } from "./issuer.js";
import { placeForSecret, redirectInDocument, Registrar } from "./registration.js";
import { Broken, describeAnswer, describeError } from "./steps.js";
import type { OAuthClient, TokenCall, Tokens } from "./token-endpoint.js";
import { Fetcher } from "./fetcher.js";

export interface SignInOptions {
  readonly client?: Pick<OAuthClient, "id" | "secret"> | undefined;
  readonly scopes?: readonly string[] | undefined;
  readonly redirect?: URL | undefined;
  /** Has a person open the URL. Without it, only an issuer that needs nobody will do. */
  readonly onSignIn?: ((url: string) => void) | undefined;
}

export const SECRET_VARIABLE = "MCP_CLIENT_SECRET";
const REDIRECT = new URL("http://127.0.0.1/callback");
const OWN_CLIENT = `give a client of your own with --client-id, and its secret in ${SECRET_VARIABLE}`;

/** `--oauth`: signs in as a host does. */
export class SignIn extends Access {
  readonly #options: SignInOptions;
  readonly #settings: RunSettings;
  readonly #record: SignInRecord = { registrations: [], calls: [], withUnregistered: [] };
  #registrar: Registrar | undefined;
  #callback: Callback | undefined;
  #context: AuditContext | undefined;

  constructor(site: Site, settings: RunSettings, options: SignInOptions, guard = new Guard(site.origin.url)) {
    const { client, redirect } = options;
    const flags = [
      ...(client ? ["--client-id", client.id] : []),
      ...(redirect ? ["--redirect-uri", redirect.href] : []),
    ];
    super(new Fetcher(site, settings, guard), ["--oauth", ...flags]);
    this.#options = options;
    this.#settings = settings;
    this.fetcher.keepSecret(SECRET_VARIABLE, client?.secret);
  }

  protected async signIn(refusal: HttpExchange): Promise<void> {
    const { fetcher, steps } = this;
    const { spec, onProgress } = this.#settings;
    onProgress?.({ message: "Signing in" });
    steps.begin("discovery");
    const found = await discover(fetcher, [refusal]);
    const onlyOldest = typeof spec !== "string" && spec.every((one) => one <= "2025-03-26");
    const usesRoot = onlyOldest && dig(found.rootServerMetadata.json, "token_endpoint");
    const metadata = usesRoot ? undefined : usableMetadata(fetcher, found, refusal);
    const issuer = chooseIssuer(fetcher, found, metadata);
    if (!issuer.response && wasServed(refusal)) return steps.done("It names no issuer, so the run has no token.");
    if (!issuer.response && refusal.status !== 401) throw noMetadata(refusal);
    const resource = resourceIn(found, metadata);
    const tokenUrl = await endpointOf(fetcher, issuer, "token_endpoint");
    this.#record.issuer = issuer;
    steps.done(
      issuer.response
        ? `The issuer is ${quote(issuer.id, 200)}.`
        : "With no metadata, the default endpoints are tried.",
    );

    steps.begin("client");
    const scopes = this.#options.scopes ?? scopesFor(refusal, metadata);
    const { client, redirect } = await this.#client(issuer, scopes.join(" ") || undefined);
    const grant = new Grant(fetcher, tokenUrl, client, resource, scopes);
    this.#record.calls = grant.calls;
    const use = (token: string): Promise<HttpExchange> => this.knock({ token });
    const askBrowser = (): Promise<CodeOutcome | undefined> => this.#askAgain(grant);
    this.#context = { grant, use, askBrowser, registrar: this.#registrar };

    let tokens = await this.#tokens(issuer, grant, redirect);
    let opening = await use(tokens.access);
    if (grant.widen(missingScopes(opening))) {
      tokens = await this.#tokens(issuer, grant, redirect);
      opening = await use(tokens.access);
    }
    steps.begin("use");
    this.#record.use = opening;
    const fix = `Have the server and its issuer agree on the issuer's name, the scopes, and the audience ${resource}.`;
    if (isRefusal(opening)) throw new Broken(`The server refused the token: ${describeAnswer(opening)}.`, fix, opening);
    steps.done("The server took the token.");
    fetcher.home.bearer = new Bearer(tokens, (more) => grant.renew(more));
  }

  override async audit(): Promise<SignInRecord> {
    if (this.#context) await audit(this.#record, this.#context);
    return this.#record;
  }

  async close(): Promise<void> {
    this.#callback?.close();
    // After an interrupt nothing more is sent.
    await this.#registrar?.cleanUp().catch(() => {});
    this.fetcher.close();
  }

  async #client(issuer: Issuer, scope?: string): Promise<{ client: OAuthClient; redirect: URL }> {
    const { client: given, redirect: wanted } = this.#options;
    const { metadata } = issuer;
    const document = metadata.client_id_metadata_document_supported === true ? webUrl(given?.id) : undefined;
    const listed = wanted ?? (document && (await redirectInDocument(this.fetcher, document)));
    const { url } = (this.#callback = await Callback.listen(listed ?? REDIRECT));
    if (given) {
      this.steps.done(`The client is ${document ? "the metadata document at " : ""}${quote(given.id, 200)}.`);
      return { client: { ...given, sendsSecretIn: placeForSecret(metadata) }, redirect: url };
    }
    if (metadata.registration_endpoint == null) {
      const fix = metadata.client_id_metadata_document_supported
        ? `Give the URL of a client ID metadata document as --client-id, or ${OWN_CLIENT}.`
        : `To go on, ${OWN_CLIENT}.`;
      throw new Broken("The issuer offers no dynamic registration.", fix);
    }
    const registrar = new Registrar(
      this.fetcher,
      await endpointOf(this.fetcher, issuer, "registration_endpoint"),
      metadata,
    );
    const { client, asked, exchange } = await registrar.register(url, scope);
    if (!issuer.response && [401, 403, 404, 405].includes(exchange.status ?? 0)) throw noMetadata(exchange);
    this.#registrar = registrar;
    this.#record.registrations = registrar.tries;
    if (!client) {
      const fix = `Let hosts register a public client with a loopback redirect. To go on without that, ${OWN_CLIENT}.`;
      throw new Broken(`Registration got ${describeAnswer(exchange)}, and gave no client.`, fix, exchange);
    }
    this.steps.done(`It registered a ${client.secret ? "confidential" : "public"} client.`);
    return { client, redirect: new URL(asked.redirect_uris[0]) };
  }

  async #tokens(issuer: Issuer, grant: Grant, redirect: URL): Promise<Tokens> {
    const grants = issuer.metadata.grant_types_supported;
    const offered = !Array.isArray(grants) || grants.includes("client_credentials");
    if (this.#options.client?.secret && offered) {
      const call = await this.#authenticated(grant, () => grant.askAsClient());
      // A client that is not meant for this grant may be meant for the other.
      const isForUsers = /^(?:unauthorized_client|unsupported_grant_type)$/.test(
        String(dig(call.exchange.json, "error")),
      );
      if (!isForUsers || !issuer.metadata.authorization_endpoint) {
        if (call.tokens) grant.unattended = "client_credentials";
        return this.#take(grant, call);
      }
      this.steps.begin("token");
      this.steps.done(`Client credentials got ${describeAnswer(call.exchange)}, so a user signs in.`);
    }
    this.steps.begin("authorization");
    grant.route = { authorize: await endpointOf(this.fetcher, issuer, "authorization_endpoint"), redirect };
    let outcome = (this.#record.authorization = await grant.authorize());
    if (outcome.end === "back") grant.unattended = "authorization_code";
    if (outcome.end === "page") outcome = this.#record.authorization = await this.#askUser(grant);
    requireCode(this.fetcher, issuer, outcome);
    this.steps.done(`The issuer sent a code${grant.unattended ? ", with no login" : " through the browser"}.`);
    return this.#take(grant, await this.#authenticated(grant, () => grant.redeem(outcome)));
  }

  /** A client that somebody else registered may be bound to either way of sending its secret. */
  async #authenticated(grant: Grant, ask: () => Promise<TokenCall>): Promise<TokenCall> {
    const { client } = grant;
    const call = await ask();
    const refused =
      call.exchange.status === 401 || /^invalid_(?:client|request)$/.test(String(dig(call.exchange.json, "error")));
    if (!this.#options.client?.secret || !refused) return call;
    grant.client = { ...client, sendsSecretIn: client.sendsSecretIn === "body" ? "header" : "body" };
    const second = await ask();
    if (!second.tokens) grant.client = client;
    return second.tokens ? second : call;
  }

  #take(grant: Grant, { grant: type, tokens, exchange }: TokenCall): Tokens {
    this.steps.begin("token");
    const fix = this.#options.client
      ? `Check --client-id, ${SECRET_VARIABLE} and --scope against the issuer's settings.`
      : "Answer a valid token request with HTTP 200 and JSON that holds access_token and token_type.";
    if (!tokens) throw new Broken(`The ${type} grant got ${describeAnswer(exchange)}, and no token.`, fix, exchange);
    this.steps.done(`The ${type} grant gave a token${tokens.refresh ? " and a refresh token" : ""}.`);
    return (grant.tokens = tokens);
  }

  async #askUser(grant: Grant): Promise<CodeOutcome> {
    const { onSignIn } = this.#options;
    const fix = `Open the URL in a browser on this machine. Where nobody can, as in CI, use --test-issuer, or ${OWN_CLIENT}.`;
    if (!onSignIn) throw new Broken("The issuer shows a login page, and there is no onSignIn option to open it.", fix);
    const patienceMs = this.#settings.startupTimeoutMs * 3;
    const outcome = await this.#throughBrowser(await grant.request(), patienceMs, (url) => {
      onSignIn(url.href);
      this.#settings.onProgress?.({ message: "Waiting for you to sign in" });
      return true;
    });
    if (outcome) return outcome;
    throw new Broken(`No browser came back from the login page within ${duration(patienceMs)}.`, fix);
  }

  async #askAgain(grant: Grant): Promise<CodeOutcome | undefined> {
    const patienceMs = this.#settings.timeoutMs * 2;
    return this.#throughBrowser(await grant.request(), patienceMs, (url) => this.#callback?.sendOn(url, patienceMs));
  }

  async #throughBrowser(
    request: CodeRequest,
    patienceMs: number,
    open: (url: URL) => Promise<boolean> | boolean | undefined,
  ): Promise<CodeOutcome | undefined> {
    const { signal } = this.#settings;
    const [arrival, page] = [this.#callback?.next(), this.#record.authorization];
    signal?.throwIfAborted();
    if (!arrival || !page || !(await open(request.url))) return undefined;
    const came = await settlesWithin(Promise.race([arrival, ...(signal ? [once(signal, "abort")] : [])]), patienceMs);
    signal?.throwIfAborted();
    if (!came) return undefined;
    const { href, searchParams: params } = await arrival;
    this.fetcher.keepSecretsIn(href);
    const exhibits = [
      { kind: "sent", text: `the browser opened ${request.url.href}` },
      { kind: "received", text: `it came back to ${href}` },
    ] as const;
    return { request, end: "back", throughBrowser: true, params, last: page.last, exhibits };
  }
}

function noMetadata(exchange: HttpExchange): Broken {
  const fix = "Check --url. If the server takes a fixed token or key, give that with --header in place of --oauth.";
  return new Broken("The server publishes no OAuth metadata, and has no default endpoints.", fix, exchange);
}

function requireCode(fetcher: Fetcher, issuer: Issuer, outcome: CodeOutcome): void {
  const { end, params, last, request, exhibits } = outcome;
  const refusal = end === "off-limits" && offLimits(fetcher, last);
  if (refusal) throw refusal;
  const [fault] = faultsIn(outcome, issuer);
  if (fault)
    throw new Broken(fault.message, "Hosts discard such a response. Send state and iss back unchanged.", ...exhibits);
  if (codeIn(outcome)) return;
  const error = params.get("error");
  const got = error === null ? describeAnswer(last) : describeError(error, params.get("error_description"));
  const fix = `Check that the issuer knows the client, the redirect ${request.redirectUri}, the scopes and the resource. --redirect-uri and --scope choose others.`;
  throw new Broken(`The authorization request got ${got}, and no code.`, fix, ...exhibits);
}
