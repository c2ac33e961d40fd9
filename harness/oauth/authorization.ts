import { loadProtocol } from "../../schemas/protocol.js";
import { eraOf, type Revision } from "../../schemas/revisions.js";
import { dig, listOr, parseJson } from "../basics/json.js";
import type { RunSettings } from "../basics/settings.js";
import { deferred } from "../basics/time.js";
import { TRY_OLDER_TRANSPORT, type Site } from "../transports/http/channel.js";
import { HEADER, mirroredHeaders } from "../transports/http/headers.js";
import type { Origin } from "../transports/http/origin.js";
import { CLIENT_INFO, compose } from "../wire/compose.js";
import type { HttpExchange, HttpRequest } from "../wire/frame.js";
import { EVENT_STREAM, isSuccess, JSON_TYPE, POST_HEADERS } from "../wire/http.js";
import { challengeParam } from "./challenge.js";

/** What a client with no valid credentials gets to see. */
export interface Authorization {
  /** The MCP endpoint. */
  readonly url: URL;
  readonly userSentAuthorization: boolean;
  /** An opening with no credentials, and one with a made-up bearer token. */
  readonly withoutToken: HttpExchange;
  readonly withBadToken: HttpExchange;
  /** A challenge's `resource_metadata`. It has no response unless it is on the endpoint's origin. */
  readonly advertised: { readonly reference: string; readonly response: HttpExchange | undefined } | undefined;
  /** The well-known locations of protected resource metadata, in the order in which clients try them. */
  readonly wellKnown: readonly HttpExchange[];
  /** Where 2025-03-26 has authorization server metadata. */
  readonly rootServerMetadata: HttpExchange;
  /** The listed authorization servers on this origin. The first response of each is from the RFC 8414 location. */
  readonly issuers: readonly { readonly issuer: string; readonly responses: readonly HttpExchange[] }[];
}

export type Patience = Pick<RunSettings, "timeoutMs" | "signal">;

const RESOURCE_METADATA = "/.well-known/oauth-protected-resource";
const SERVER_METADATA = "/.well-known/oauth-authorization-server";
const OPENID_METADATA = "/.well-known/openid-configuration";
const MADE_UP_TOKEN = { Authorization: "Bearer made-up-by-mcp-conformance" };
const MOST_ISSUERS = 3;

export async function gatherAuthorization(site: Site, revision: Revision, patience: Patience): Promise<Authorization> {
  const { origin } = site;
  const stranger = new Stranger(origin, patience);
  const withoutToken = await stranger.open(site.known, revision, {});
  // RFC 9728 keeps the slash that ends a path, though clients also drop it, as RFC 8414 does for an issuer.
  const suffixes = [origin.url.pathname.replace(/^\/$/, ""), pathOf(origin.url), ""];
  const wellKnown = await stranger.readAll(suffixes.map((suffix) => RESOURCE_METADATA + suffix));
  const rootServerMetadata = await stranger.read(new URL(SERVER_METADATA, origin.url));
  const withBadToken = await stranger.open(site.known, revision, MADE_UP_TOKEN);

  const reference =
    challengeParam(withoutToken, "resource_metadata") ?? challengeParam(withBadToken, "resource_metadata");
  const location = reference ? origin.resolve(reference) : undefined;
  const response = location && (await stranger.read(location));
  const listed = (response ? [response] : wellKnown).flatMap(({ json }) => listOr(dig(json, "authorization_servers")));
  const local = listed.filter((issuer) => typeof issuer === "string").filter((issuer) => isOn(origin, issuer));
  const issuers = [];
  for (const issuer of [...new Set(local)].slice(0, MOST_ISSUERS)) {
    const path = pathOf(new URL(issuer));
    const paths = [SERVER_METADATA + path, OPENID_METADATA + path, path + OPENID_METADATA];
    issuers.push({ issuer, responses: await stranger.readAll(paths) });
  }
  return {
    url: new URL(origin.url.origin + origin.url.pathname),
    userSentAuthorization: Object.keys(origin.userHeaders).some((name) => name.toLowerCase() === "authorization"),
    withoutToken,
    withBadToken,
    advertised: reference === undefined ? undefined : { reference, response },
    wellKnown,
    rootServerMetadata,
    issuers,
  };
}

/** Whether an opening let the client in. */
export function wasServed(opening: HttpExchange): boolean {
  const named = opening.events.some(({ type }) => type === "endpoint");
  return isSuccess(opening) && (named || opening.frames.some(({ value }) => dig(value, "result")));
}

/** Without a closing slash. */
export function pathOf({ pathname }: URL): string {
  return pathname.replace(/\/$/, "");
}

function isOn(origin: Origin, url: string): boolean {
  return URL.canParse(url) && new URL(url).origin === origin.url.origin;
}

/** A client that has none of the user's credentials. */
class Stranger {
  readonly #origin: Origin;
  readonly #patience: Patience;
  readonly #documents = new Map<string, HttpExchange>();

  constructor(origin: Origin, patience: Patience) {
    this.#origin = origin;
    this.#patience = patience;
  }

  /** Leaves no session behind. */
  async open(known: Site["known"], revision: Revision, credentials: Record<string, string>): Promise<HttpExchange> {
    const { url } = this.#origin;
    const listen = (): Promise<HttpExchange> =>
      this.#send({ method: "GET", url, headers: { Accept: EVENT_STREAM, ...credentials } });
    if (known === "http+sse") return listen();

    const modern = eraOf(revision) === "modern";
    const params = { protocolVersion: revision, capabilities: {}, clientInfo: CLIENT_INFO };
    const call = modern ? { method: "server/discover" } : { method: "initialize", params };
    const body = compose(await loadProtocol(revision), {}, { id: 1, ...call });
    const version = { [HEADER.version]: revision };
    const headers = { ...POST_HEADERS, ...(modern && { ...version, ...mirroredHeaders(parseJson(body)) }) };
    const post = await this.#send({ method: "POST", url, body, headers: { ...headers, ...credentials } });
    const session = post.headers[HEADER.session.toLowerCase()];
    if (session)
      await this.#send({ method: "DELETE", url, headers: { ...version, [HEADER.session]: session, ...credentials } });
    if (known || !TRY_OLDER_TRANSPORT.has(post.status)) return post;
    const stream = await listen();
    return stream.status === 401 || wasServed(stream) ? stream : post;
  }

  async read(url: URL): Promise<HttpExchange> {
    const response =
      this.#documents.get(url.href) ?? (await this.#send({ method: "GET", url, headers: { Accept: JSON_TYPE } }));
    this.#documents.set(url.href, response);
    return response;
  }

  async readAll(paths: readonly string[]): Promise<HttpExchange[]> {
    const responses = [];
    // Joined as text, since a path that starts with two slashes would resolve to another host.
    for (const path of new Set(paths)) responses.push(await this.read(new URL(this.#origin.url.origin + path)));
    return responses;
  }

  /** Reads a stream only as far as its first response or endpoint. */
  async #send(request: HttpRequest): Promise<HttpExchange> {
    const { signal, timeoutMs } = this.#patience;
    signal?.throwIfAborted();
    const enough = deferred();
    const stop = (): void => enough.resolve();
    const exchange = this.#origin.send(
      { ...request, anonymous: true },
      {
        purpose: "probe",
        overflowed: stop,
        event: ({ type, frame }) => (type === "endpoint" || dig(frame?.value, "id") !== undefined) && stop(),
      },
    );
    signal?.addEventListener("abort", stop);
    await this.#origin.pacer.settlesWithin(Promise.race([exchange.finished, enough.promise]), timeoutMs);
    signal?.removeEventListener("abort", stop);
    exchange.close();
    signal?.throwIfAborted();
    return exchange;
  }
}
