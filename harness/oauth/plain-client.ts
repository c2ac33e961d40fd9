import { setTimeout as sleep } from "node:timers/promises";
import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, type Revision } from "../../schemas/revisions.js";
import { dig, parseJson } from "../basics/json.js";
import { TRY_OLDER_TRANSPORT } from "../transports/http/channel.js";
import { fitsHeader, HEADER, mirroredHeaders } from "../transports/http/headers.js";
import { compose, initializeCall, type CallSpec } from "../wire/compose.js";
import type { HttpExchange, HttpRequest } from "../wire/frame.js";
import { EVENT_STREAM, isSuccess, POST_HEADERS, wasServed } from "../wire/http.js";
import type { SendOptions, Fetcher } from "./fetcher.js";

/** Who a request says it is from. */
export interface Identity {
  /** Without any of the user's headers, or the token of the run. */
  readonly anonymous?: true;
  /** Anonymous, but with all that the user gave beside `Authorization`. */
  readonly withExtras?: true;
  /** In place of the run's own. */
  readonly token?: string;
  readonly tokenInQuery?: string;
}

export const USER: Identity = {};
export const NOBODY: Identity = { anonymous: true };
export const IMPOSTOR: Identity = { anonymous: true, token: "made-up-by-mcp-conformance" };

export interface Answered {
  readonly exchange: HttpExchange;
  /** The JSON-RPC response, be it in the body or on the stream of HTTP+SSE. */
  readonly reply: unknown;
}

/** The least of an MCP client, for requests that each choose their own credentials. */
export class PlainClient {
  readonly #fetcher: Fetcher;
  readonly #revision: Revision;
  #session: string | undefined;
  /** On HTTP+SSE. */
  #stream: HttpExchange | undefined;
  #lastId = 0;

  constructor(fetcher: Fetcher, revision: Revision) {
    this.#fetcher = fetcher;
    this.#revision = revision;
  }

  get hasSession(): boolean {
    return this.#session !== undefined;
  }

  /** An opening by a new client, which leaves no session behind. */
  static async knock(fetcher: Fetcher, revision: Revision, who: Identity): Promise<HttpExchange> {
    const client = new PlainClient(fetcher, revision);
    const { known } = fetcher.site;
    const listen = (): Promise<HttpExchange> => client.#send(who, "GET", { Accept: EVENT_STREAM });
    if (known === "http+sse") return listen();
    const { exchange: post } = await client.#open(who);
    await client.leave(who);
    if (known || eraOf(revision) === "modern" || !TRY_OLDER_TRANSPORT.has(post.status)) return post;
    const stream = await listen();
    return stream.status === 401 || wasServed(stream) ? stream : post;
  }

  /** Opens as the user does. Gives the server's capabilities, or nothing if it was not let in. */
  async enter(): Promise<unknown> {
    if (this.#fetcher.site.known === "http+sse")
      this.#stream = await this.#send(USER, "GET", { Accept: EVENT_STREAM }, "stays-open");
    if (this.#stream && !this.#endpoint) return undefined;
    const result = dig((await this.#open(USER)).reply, "result");
    if (result && eraOf(this.#revision) === "legacy") await this.#post(USER, { method: "notifications/initialized" });
    return result && (dig(result, "capabilities") ?? {});
  }

  async request(who: Identity, call: Omit<CallSpec, "id">): Promise<Answered> {
    const id = ++this.#lastId;
    const exchange = await this.#post(who, { id, ...call });
    const reply = (): unknown =>
      [...exchange.frames, ...(this.#stream?.frames ?? [])].find(({ value }) => dig(value, "id") === id)?.value;
    const deadline = performance.now() + this.#fetcher.timeouts.timeoutMs;
    const mayCome = (): boolean => this.#stream !== undefined && !this.#stream.end && performance.now() < deadline;
    while (isSuccess(exchange) && !reply() && mayCome()) await sleep(5);
    return { exchange, reply: reply() };
  }

  /** The standing stream of the session. */
  listen(who: Identity): Promise<HttpExchange> {
    return this.#send(who, "GET", { ...this.#headers, Accept: EVENT_STREAM }, "may-be-silent");
  }

  endSession(who: Identity): Promise<HttpExchange> {
    return this.#send(who, "DELETE", this.#headers);
  }

  async leave(who: Identity): Promise<void> {
    this.#stream?.close();
    if (this.hasSession) await this.endSession(who);
  }

  get #headers(): Record<string, string> {
    return { [HEADER.version]: this.#revision, ...(this.#session && { [HEADER.session]: this.#session }) };
  }

  get #endpoint(): URL | undefined {
    const named = this.#stream?.events.find(({ type }) => type === "endpoint");
    return named && this.#fetcher.home.resolve(named.data.trim(), this.#stream?.redirects.at(-1));
  }

  async #open(who: Identity): Promise<Answered> {
    if (eraOf(this.#revision) === "modern") return this.request(who, { method: "server/discover" });
    const answered = await this.request(who, initializeCall(this.#revision));
    const session = answered.exchange.headers[HEADER.session.toLowerCase()];
    if (session && fitsHeader(session)) this.#session = session;
    return answered;
  }

  async #post(who: Identity, call: CallSpec): Promise<HttpExchange> {
    const body = compose(loadProtocol(this.#revision), {}, call);
    const mirrored = eraOf(this.#revision) === "modern" && mirroredHeaders(parseJson(body));
    const headers = { ...POST_HEADERS, ...(call.method !== "initialize" && this.#headers), ...mirrored };
    return this.#send(who, "POST", headers, undefined, body);
  }

  #send(
    { anonymous, withExtras, token, tokenInQuery }: Identity,
    method: HttpRequest["method"],
    usual: Record<string, string>,
    stream?: SendOptions["stream"],
    body?: string,
  ): Promise<HttpExchange> {
    const url = new URL((method === "POST" && this.#endpoint) || this.#fetcher.home.url);
    if (tokenInQuery) url.search = `${withExtras && url.search ? `${url.search}&` : ""}access_token=${tokenInQuery}`;
    const headers = { ...usual, ...(token && { Authorization: `Bearer ${token}` }) };
    const oneOff = (tokenInQuery ?? token ?? IMPOSTOR.token) !== IMPOSTOR.token;
    return this.#fetcher.send({ method, url, headers, body, anonymous, oneOff }, { stream, withExtras });
  }
}
