import http from "node:http";
import https from "node:https";
import { unescape } from "node:querystring";
import { urlToHttpOptions } from "node:url";
import type { Frame } from "../frame.js";
import { cut } from "../json.js";
import { LimitExceeded, LIMITS } from "../limits.js";
import { deferred } from "../time.js";
import { NAME, VERSION } from "../version.js";
import { BackOff } from "./back-off.js";
import { eventReader, jsonReader, type BodyListener } from "./body.js";
import { EVENT_STREAM, isLoopback, withChanges, type HttpExchange, type HttpRequest } from "./exchange.js";

export interface ExchangeOptions extends BodyListener {
  readonly purpose: HttpExchange["purpose"];
  readonly carries?: Frame | undefined;
  overflowed(limit: LimitExceeded): void;
}

const REDIRECTS = new Set<unknown>([301, 302, 307, 308]);
const GATEWAY_ERRORS = new Set<unknown>([502, 503, 504]);
const MOST_REDIRECTS = 5;

/** The one door to the network. It contacts a single origin, whatever a server's redirects or documents name. */
export class Origin {
  /** The MCP endpoint, without a user name or password. */
  readonly url: URL;
  readonly userHeaders: Readonly<Record<string, string>>;
  readonly backOff = new BackOff();
  /** The latest exchange, if the server was not there for it. */
  outage: HttpExchange | undefined;
  readonly #module: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #address: http.RequestOptions;

  constructor(url: URL, headers: Readonly<Record<string, string>>) {
    this.url = new URL(url);
    this.url.username = this.url.password = this.url.hash = "";
    const login = `${unescape(url.username)}:${unescape(url.password)}`;
    this.userHeaders = withChanges(
      login === ":" ? {} : { Authorization: `Basic ${Buffer.from(login).toString("base64")}` },
      headers,
    );
    this.#module = url.protocol === "https:" ? https : http;
    this.#address = urlToHttpOptions(this.url);
    this.#agent = new this.#module.Agent({ keepAlive: true });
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
    let retries = 0;
    const finish = (end: HttpExchange["end"], failure?: NodeJS.ErrnoException): void => {
      if (exchange.end) return;
      exchange.end = end;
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

    const attempt = (url: URL): void => {
      const current = (outgoing = this.#request(url, request));
      current.on("error", (error: NodeJS.ErrnoException) => {
        if (current !== outgoing || exchange.end) return;
        // The server closed an idle socket just as it was reused, and so saw nothing.
        const stale = current.reusedSocket && error.code === "ECONNRESET" && exchange.status === undefined;
        if (stale) attempt(url);
        else finish("broken", error);
      });
      current.on("response", (response) => {
        const { location } = response.headers;
        const follows = REDIRECTS.has(response.statusCode) && exchange.redirects.length < MOST_REDIRECTS;
        const next = follows && location ? this.resolve(location, url) : undefined;
        if (next) {
          response.destroy();
          exchange.redirects.push(next);
          return attempt(next);
        }
        const limited = response.statusCode === 429;
        const pauseMs = limited ? this.backOff.pauseFor(response.headers["retry-after"], retries++) : undefined;
        if (pauseMs !== undefined) {
          outgoing = undefined;
          response.destroy();
          return void setTimeout(() => exchange.end ?? attempt(url), pauseMs);
        }
        if (!request.anonymous) this.outage = GATEWAY_ERRORS.has(response.statusCode) ? exchange : undefined;
        readResponse(response, exchange, options, finish);
        answered.resolve();
      });
      current.end(request.body);
    };
    attempt(request.url);
    return exchange;
  }

  /** Closes every socket. */
  destroy(): void {
    this.#agent.destroy();
  }

  #request(url: URL, { method, headers, anonymous }: HttpRequest): http.ClientRequest {
    const own = withChanges({ "User-Agent": `${NAME}/${VERSION}` }, anonymous ? {} : this.userHeaders);
    const hidesQuery = anonymous && url.search === this.url.search;
    return this.#module.request({
      hostname: this.#address.hostname,
      port: this.#address.port,
      path: url.pathname + (hidesQuery ? "" : url.search),
      method,
      headers: withChanges(own, headers),
      agent: this.#agent,
    });
  }
}

function readResponse(
  response: http.IncomingMessage,
  exchange: HttpExchange,
  options: ExchangeOptions,
  finish: (end: HttpExchange["end"], failure?: Error) => void,
): void {
  exchange.status = response.statusCode;
  exchange.headers = Object.fromEntries(
    Object.entries(response.headersDistinct).map(([name, values = []]) => [name, values.join(", ")]),
  );
  exchange.mediaType = (response.headers["content-type"] ?? "").replace(/;.*/s, "").trim().toLowerCase();
  const reader = (exchange.mediaType === EVENT_STREAM ? eventReader : jsonReader)(exchange, options);
  let start = Buffer.alloc(0);
  const guarded = (read: () => void): void => {
    try {
      if (!exchange.end) read();
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      finish("closed-by-checker");
      options.overflowed(error);
    }
  };
  response.on("data", (chunk: Buffer) => {
    exchange.bodyBytes += chunk.length;
    if (start.length <= LIMITS.evidenceChars * 4) {
      start = Buffer.concat([start, chunk.subarray(0, LIMITS.evidenceChars * 4 + 1)]);
      exchange.text = cut(start.toString(), LIMITS.evidenceChars);
    }
    guarded(() => reader.push(chunk));
  });
  response.on("end", () => {
    guarded(() => reader.end());
    finish("complete");
  });
  response.on("error", (error) => finish("broken", error));
}
