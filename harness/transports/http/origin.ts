import http from "node:http";
import type https from "node:https";
import { createRequire } from "node:module";
import type { LookupFunction } from "node:net";
import { unescape } from "node:querystring";
import { urlToHttpOptions } from "node:url";
import { parseJson } from "../../basics/json.js";
import { deferred } from "../../basics/time.js";
import { NAME, VERSION } from "../../basics/version.js";
import type { HttpExchange, HttpRequest } from "../../wire/frame.js";
import { isLoopback, obstacleIn, withChanges } from "../../wire/http.js";
import { isRepeatable } from "../../wire/repeatable.js";
import { Pacer, retryAfterMs } from "./pacer.js";
import { ForwardProxy } from "./proxy.js";
import { headersOf, readResponse, type ExchangeOptions } from "./response.js";

/** A bearer token that the checker got by itself, and that changes during a run. */
export interface TokenSource {
  readonly token: string;
  /** Resolves once the token is fit to be sent. */
  fresh(): Promise<void>;
  /** After a 401 or 403 for the nth time: whether there is another token to try. */
  replaces(token: string, response: Pick<HttpExchange, "status" | "headers">, nth: number): Promise<boolean>;
}

const REDIRECTS = new Set<unknown>([301, 302, 307, 308]);
const GATEWAY_ERRORS = new Set<unknown>([502, 504]);
const ASKS_TO_WAIT = new Set<unknown>([429, 503]);
/** The pauses before a request is sent again. A 500 is the server's own, and seldom passes. */
const AFTER_ERROR_MS = { own: [20], gateway: [50, 200, 800] };
const MOST_REDIRECTS = 5;
const MOST_REFUSALS = 8;

/** The one door to the network. It contacts a single origin, whatever a server's redirects or documents name. */
export class Origin {
  /** The MCP endpoint, without a user name or password. */
  readonly url: URL;
  readonly pacer: Pacer;
  readonly proxy: ForwardProxy | undefined;
  bearer: TokenSource | undefined;
  /** By status, the first few valid messages that got 401 or 403. */
  readonly refusals = new Map<number, HttpExchange[]>();
  /** The statuses after which a request was sent again, and then served. */
  readonly passingErrors = new Set<number>();
  /** Why the latest request never reached the MCP server proper, if it did not. */
  obstacle: string | undefined;
  /** A message was turned away because its session was not known. */
  forgotSession = false;
  /** The latest exchange, if the server was not there for it. */
  outage: HttpExchange | undefined;
  readonly #givenHeaders: Readonly<Record<string, string>>;
  readonly #module: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #address: http.RequestOptions;

  constructor(url: URL, headers: Readonly<Record<string, string>>, timeoutMs: number, lookup?: LookupFunction) {
    this.pacer = new Pacer(timeoutMs);
    this.url = new URL(url);
    this.url.username = this.url.password = this.url.hash = "";
    const login = `${unescape(url.username)}:${unescape(url.password)}`;
    this.#givenHeaders = withChanges(
      login === ":" ? {} : { Authorization: `Basic ${Buffer.from(login).toString("base64")}` },
      headers,
    );
    // TLS is slow to load, and a server on this machine seldom has it.
    this.#module = url.protocol === "https:" ? (createRequire(import.meta.url)("node:https") as typeof https) : http;
    this.#address = { ...urlToHttpOptions(this.url), lookup };
    this.proxy = ForwardProxy.for(this.url);
    this.#agent = new this.#module.Agent({ keepAlive: true });
  }

  get userHeaders(): Readonly<Record<string, string>> {
    return { ...this.#givenHeaders, ...(this.bearer && { Authorization: `Bearer ${this.bearer.token}` }) };
  }

  /** Whether the user gave anything that could be a credential. */
  get hasCredentials(): boolean {
    return Object.keys(this.userHeaders).length > 0 || this.url.search !== "";
  }

  get isLoopback(): boolean {
    return isLoopback(this.url);
  }

  /** The URL that a server's reference stands for, if that is on this origin. */
  resolve(reference: string, base: URL = this.url): URL | undefined {
    const url = URL.canParse(reference, base.href) ? new URL(reference, base) : undefined;
    return url?.origin === this.url.origin ? url : undefined;
  }

  send(request: HttpRequest, options: ExchangeOptions): HttpExchange {
    if (request.url.origin !== this.url.origin) throw new Error("it tried to contact another origin");
    const [answered, finished] = [deferred(), deferred()];
    let outgoing: http.ClientRequest | undefined;
    let refusedWith: number | undefined;
    let retry: NodeJS.Timeout | undefined;
    const pauses: number[] = [];
    const finish = (end: HttpExchange["end"], failure?: NodeJS.ErrnoException): void => {
      if (exchange.end) return;
      exchange.end = end;
      clearTimeout(retry);
      exchange.failure = failure && { code: failure.code ?? failure.name, message: failure.message };
      if (failure && exchange.status === undefined && !request.anonymous) this.outage = exchange;
      if (end !== "complete") outgoing?.destroy();
      answered.resolve();
      finished.resolve();
    };
    const exchange: HttpExchange = {
      request,
      purpose: options.purpose,
      carries: options.carries,
      redirects: [],
      status: undefined,
      headers: {},
      mediaType: "",
      text: "",
      bodyBytes: 0,
      json: undefined,
      frames: [],
      events: [],
      retryMs: undefined,
      strayLine: undefined,
      endsMidEvent: false,
      end: undefined,
      failure: undefined,
      answered: answered.promise,
      finished: finished.promise,
      close: () => finish("closed-by-checker"),
    };

    // A code is spent by its first use, and a redirect of the sign-in is an answer to judge.
    const signsIn = options.purpose === "sign-in";
    const mayRepeat = !signsIn && isRepeatable(options.carries?.value ?? parseJson(request.body ?? ""));
    const bearer = request.anonymous || "Authorization" in request.headers ? undefined : this.bearer;
    let tokensTried = 0;
    const attempt = (url: URL): void => {
      if (exchange.end) return;
      const token = bearer?.token ?? "";
      const current = (outgoing = this.#request(url, request, mayRepeat, options.cookie));
      current.on("error", (error: NodeJS.ErrnoException) => {
        if (current !== outgoing || exchange.end) return;
        // The server closed an idle socket just as it was reused, and so saw nothing.
        const stale = current.reusedSocket && error.code === "ECONNRESET" && exchange.status === undefined;
        if (stale) attempt(url);
        else finish("broken", error);
      });
      this.proxy?.guard(current);
      current.on("response", (response) => {
        if (exchange.end) return;
        const { location } = response.headers;
        const follows = REDIRECTS.has(response.statusCode) && exchange.redirects.length < MOST_REDIRECTS;
        const next = follows && location && !(signsIn && request.method === "GET") && this.resolve(location, url);
        if (next) {
          response.destroy();
          exchange.redirects.push(next);
          return attempt(next);
        }
        const { statusCode: status = 0 } = response;
        const troubled = status === 429 || status >= 500;
        const pauseMs = troubled && mayRepeat ? this.#pauseAfter(response, pauses) : undefined;
        if (pauseMs !== undefined) {
          [outgoing, refusedWith] = [undefined, status];
          pauses.push(pauseMs);
          response.destroy();
          retry = setTimeout(attempt, pauseMs, url);
          return;
        }
        if (refusedWith && !troubled) this.passingErrors.add(refusedWith);
        const read = (): void => {
          readResponse(response, exchange, options, finish);
          if (!request.anonymous && !request.oneOff) this.#note(exchange);
          answered.resolve();
        };
        if (!bearer || (status !== 401 && status !== 403)) return read();
        // The server did nothing with it, so even a tool call can go again.
        void bearer.replaces(token, { status, headers: headersOf(response) }, ++tokensTried).then((replaced) => {
          if (!replaced && !exchange.end) return read();
          outgoing = undefined;
          response.destroy();
          attempt(url);
        });
      });
      current.end(request.body);
    };
    const begin = (): void => attempt(request.url);
    const start = (): void =>
      this.pacer.inTurn(() => (bearer ? void bearer.fresh().then(begin) : begin()), answered.promise);
    if (this.proxy) this.proxy.load().then(start, (error: Error) => finish("broken", error));
    else start();
    return exchange;
  }

  /** Closes every socket. */
  destroy(): void {
    this.#agent.destroy();
    this.proxy?.destroy();
  }

  #note(exchange: HttpExchange): void {
    const { status = 0, purpose, carries } = exchange;
    this.outage = GATEWAY_ERRORS.has(status) ? exchange : undefined;
    this.obstacle = obstacleIn(exchange);
    const isValid = purpose === "message" && !carries?.intent?.faulty && !carries?.intent?.headers;
    if (isValid && (status === 401 || status === 403))
      this.refusals.set(status, [...(this.refusals.get(status) ?? []), exchange].slice(0, MOST_REFUSALS));
  }

  #pauseAfter({ statusCode, headers }: http.IncomingMessage, earlier: readonly number[]): number | undefined {
    if (ASKS_TO_WAIT.has(statusCode))
      return this.pacer.pause(retryAfterMs(headers["retry-after"], headers.date), earlier);
    return AFTER_ERROR_MS[statusCode === 500 || statusCode === 501 ? "own" : "gateway"][earlier.length];
  }

  #request(
    url: URL,
    { method, headers, anonymous }: HttpRequest,
    mayRepeat: boolean,
    cookie?: string,
  ): http.ClientRequest {
    const usual = { "User-Agent": `${NAME}/${VERSION}`, "Accept-Encoding": "identity", ...(cookie && { cookie }) };
    const own = withChanges(usual, anonymous ? {} : this.userHeaders);
    const hidesQuery = anonymous && url.search === this.url.search;
    const path = url.pathname + (hidesQuery ? "" : url.search);
    return this.#module.request({
      hostname: this.#address.hostname,
      port: this.#address.port,
      lookup: this.#address.lookup,
      path,
      method,
      headers: withChanges(own, headers),
      // An idle socket can close just as it is reused, and then the request has to be sent again.
      agent: mayRepeat && this.#agent,
      ...this.proxy?.route(url, path, mayRepeat),
    });
  }
}
