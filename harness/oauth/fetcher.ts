import { unescape } from "node:querystring";
import { dig } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { deferred } from "../basics/time.js";
import type { Site } from "../transports/http/channel.js";
import { Origin } from "../transports/http/origin.js";
import type { ExchangeOptions } from "../transports/http/response.js";
import type { HttpExchange, HttpRequest } from "../wire/frame.js";
import { EVENT_STREAM, JSON_TYPE, withChanges } from "../wire/http.js";
import { OffLimits, type Guard } from "./guard.js";

export type Timeouts = Pick<RunSettings, "timeoutMs" | "startupTimeoutMs" | "signal">;

export interface SendOptions extends Partial<Pick<ExchangeOptions, "purpose" | "cookie">> {
  /** One that stays open is for the caller to close. */
  readonly stream?: "may-be-silent" | "stays-open";
  /** With the user's query and headers, but for `Authorization`. */
  readonly withExtras?: boolean | undefined;
}

const MOST_REDIRECTS = 5;
/** As JSON, a form, a URL or a page has them. An issuer that gets the format wrong still sends real credentials. */
const SECRET_IN_TEXT = /((?:access|refresh|id)_?token|client_?secret)["']?\s*[:=]\s*["']?([^\s"'&,<}…]+)/gi;
const SECRET_IN_URL = /[?&#;](code)=([^\s"'&#<…]+)/g;

/** Makes single requests, outside any connection. Without a guard it stays on the origin of the MCP endpoint. */
export class Fetcher {
  readonly site: Site;
  readonly home: Origin;
  readonly guard: Guard | undefined;
  readonly timeouts: Timeouts;
  /** The URLs that it was sent to and did not contact, each with the reason. */
  readonly declined = new Map<string, string>();
  /** What a request gets for lack of the user's extras, once a 401 has shown that they are no credential. */
  statusWithoutExtras: number | undefined;

  readonly #documents = new Map<string, HttpExchange>();
  readonly #origins = new Map<string, Origin>();

  constructor(site: Site, timeouts: Timeouts, guard?: Guard) {
    this.site = site;
    this.home = site.origin;
    this.timeouts = timeouts;
    this.guard = guard;
  }

  /** Whether the user gave more than `Authorization`. That may name a tenant or a route, or be a credential itself. */
  get hasExtras(): boolean {
    return Object.keys(this.#extraHeaders).length > 0 || this.home.url.search !== "";
  }

  get #extraHeaders(): Record<string, string> {
    return withChanges(this.home.userHeaders, { Authorization: undefined });
  }

  /** Whether it could be admitted. If the guard says no, its reason is kept. */
  async mayContact(url: URL, namedBy: URL): Promise<boolean> {
    if (!this.guard) return url.origin === this.home.url.origin;
    try {
      await this.guard.check(url, namedBy);
      return true;
    } catch (error) {
      if (!(error instanceof OffLimits)) throw error;
      this.declined.set(url.href, error.message);
      return false;
    }
  }

  /** Whether it may be contacted from now on. */
  async admits(url: URL, namedBy: URL): Promise<boolean> {
    if (!(await this.mayContact(url, namedBy))) return false;
    this.guard?.trust(url);
    return true;
  }

  /** Gets a JSON document at an admitted URL, once. */
  async read(url: URL, hops = 0): Promise<HttpExchange> {
    const isHome = url.origin === this.home.url.origin;
    const lacksExtras = ({ status = 0, request }: HttpExchange): boolean =>
      isHome && request.anonymous === true && status === this.statusWithoutExtras;
    const known = this.#documents.get(url.href);
    if (known && !lacksExtras(known)) return known;
    const request = { method: "GET", url, headers: { Accept: JSON_TYPE }, anonymous: true } as const;
    const bare = known ?? (await this.send(request, { purpose: isHome ? "probe" : "sign-in" }));
    const first = lacksExtras(bare) ? await this.send(request, { withExtras: true }) : bare;
    const next = this.guard && hops < MOST_REDIRECTS ? redirectOf(first) : undefined;
    const response = next && (await this.admits(next, url)) ? await this.read(next, hops + 1) : first;
    this.#documents.set(url.href, response);
    return response;
  }

  /** A request of the sign-in, to an admitted URL. It never carries the user's headers. */
  async ask(request: HttpRequest, cookie?: string): Promise<HttpExchange> {
    const exchange = await this.send({ ...request, anonymous: true }, { purpose: "sign-in", cookie });
    // The text is only the start of the body.
    this.keepSecretsIn(`${exchange.headers.location ?? ""} ${JSON.stringify(exchange.json) ?? exchange.text}`);
    return exchange;
  }

  /** Reads a stream only as far as its first response or endpoint. */
  async send(request: HttpRequest, { stream, withExtras, ...options }: SendOptions = {}): Promise<HttpExchange> {
    const { signal, timeoutMs } = this.timeouts;
    signal?.throwIfAborted();
    const enough = deferred();
    const stop = (): void => enough.resolve();
    const origin = this.#originFor(request, withExtras);
    // A command that repeats the request would add the user's token.
    const sent = withExtras ? { ...request, anonymous: false, oneOff: true } : request;
    const exchange = origin.send(sent, {
      purpose: "probe",
      ...options,
      overflowed: stop,
      event: ({ type, frame }) => (type === "endpoint" || dig(frame?.value, "id") !== undefined) && stop(),
    });
    if (stream === "may-be-silent") void exchange.answered.then(() => exchange.mediaType === EVENT_STREAM && stop());
    signal?.addEventListener("abort", stop);
    await origin.pacer.settlesWithin(Promise.race([exchange.finished, enough.promise]), timeoutMs);
    signal?.removeEventListener("abort", stop);
    if (stream !== "stays-open" || signal?.aborted) exchange.close();
    signal?.throwIfAborted();
    // A server that the checker launched, and that this request brought down, is launched again for the next.
    if (exchange.failure && request.url.origin === this.home.url.origin) await this.site.ready();
    return exchange;
  }

  /** Has every output mask a token, code or secret that the run has come by. */
  keepSecret(name: string, value: unknown): void {
    const { secrets } = this.site;
    if (typeof value === "string" && value !== "" && !secrets.some((known) => known.value === value))
      secrets.push({ name, value });
  }

  keepSecretsIn(text: string): void {
    for (const [, name = "", value = ""] of [...text.matchAll(SECRET_IN_TEXT), ...text.matchAll(SECRET_IN_URL)]) {
      // Not the word in "refresh_token: required".
      if (name === "code" || /\d|.{16}/.test(value))
        for (const form of [value, unescape(value)]) this.keepSecret(name.toUpperCase(), form);
    }
  }

  close(): void {
    for (const origin of this.#origins.values()) origin.destroy();
  }

  /** What steers the sign-in comes only from addresses that the guard has judged, also on the server's own origin. */
  #originFor({ url, anonymous }: HttpRequest, withExtras = false): Origin {
    if (!withExtras && (!this.guard || !anonymous)) return this.home;
    if (this.guard && !this.guard.knows(url)) throw new Error("it tried to contact an origin that was not admitted");
    const base = withExtras || url.origin === this.home.url.origin ? this.home.url : new URL(url.origin);
    const [key, headers] = withExtras ? ["extras", this.#extraHeaders] : [url.origin, {}];
    const origin = this.#origins.get(key) ?? new Origin(base, headers, this.timeouts.timeoutMs, this.guard?.lookup);
    this.#origins.set(key, origin);
    return origin;
  }
}

/** Where a redirect that was not followed leads. */
export function redirectOf({ status = 0, headers: { location }, request, redirects }: HttpExchange): URL | undefined {
  const base = redirects.at(-1) ?? request.url;
  const redirected = status >= 300 && status < 400 && location && URL.canParse(location, base.href);
  return redirected ? new URL(location, base) : undefined;
}
