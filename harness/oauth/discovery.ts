import { dig, listOr } from "../basics/json.js";
import type { HttpExchange } from "../wire/frame.js";
import { isSuccess } from "../wire/http.js";
import { challengedScopes, challengeParam } from "./challenge.js";
import type { Fetcher } from "./fetcher.js";

/** The documents that lead a client from a refusal to an authorization server. */
export interface Discovery {
  /** The MCP endpoint. */
  readonly url: URL;
  /** A challenge's `resource_metadata`. It has no response unless it may be contacted. */
  readonly advertised: { readonly reference: string; readonly response: HttpExchange | undefined } | undefined;
  /** The well-known locations of protected resource metadata, in the order in which clients try them. */
  readonly wellKnown: readonly HttpExchange[];
  /** Where 2025-03-26 has authorization server metadata. */
  readonly rootServerMetadata: HttpExchange;
  /** The listed authorization servers that may be contacted. The first response of each is from the RFC 8414 location. */
  readonly issuers: readonly { readonly issuer: string; readonly responses: readonly HttpExchange[] }[];
}

const RESOURCE_METADATA = "/.well-known/oauth-protected-resource";
const SERVER_METADATA = "/.well-known/oauth-authorization-server";
const OPENID_METADATA = "/.well-known/openid-configuration";
const MOST_ISSUERS = 3;

export async function discover(fetcher: Fetcher, refusals: readonly HttpExchange[]): Promise<Discovery> {
  const url = new URL(fetcher.home.url.origin + fetcher.home.url.pathname);
  // RFC 9728 keeps the slash that ends a path, though clients also drop it, as RFC 8414 does for an issuer.
  const suffixes = new Set([url.pathname.replace(/^\/$/, ""), pathOf(url), ""]);
  const wellKnown = [];
  for (const suffix of suffixes) wellKnown.push(await fetcher.read(at(url, RESOURCE_METADATA + suffix)));
  const rootServerMetadata = await fetcher.read(at(url, SERVER_METADATA));

  const reference = refusals.map((refusal) => challengeParam(refusal, "resource_metadata")).find(isString);
  const location = reference && URL.canParse(reference, url.href) ? new URL(reference, url) : undefined;
  const response = location && (await fetcher.admits(location, url)) ? await fetcher.read(location) : undefined;
  const advertised = reference === undefined ? undefined : { reference, response };

  const issuers: Discovery["issuers"][number][] = [];
  const metadata = resourceMetadataIn({ advertised, wellKnown });
  for (const issuer of new Set(listOr(dig(metadata?.json, "authorization_servers")).filter(isString).slice(0, 20))) {
    const base = webUrl(issuer);
    if (!base || !metadata || issuers.length === MOST_ISSUERS) continue;
    if (!(await fetcher.admits(base, metadata.request.url))) continue;
    const responses = [];
    for (const path of issuerMetadataPaths(base)) {
      responses.push(await fetcher.read(at(base, path)));
      if (responses.some(isServerMetadata)) break;
    }
    issuers.push({ issuer, responses });
  }
  return { url, advertised, wellKnown, rootServerMetadata, issuers };
}

/** The response that a client takes for the protected resource metadata, whatever it holds. */
export function resourceMetadataIn(found: Pick<Discovery, "advertised" | "wellKnown">): HttpExchange | undefined {
  return found.advertised?.response ?? found.wellKnown.find(isResourceMetadata);
}

/** What a token is asked for. It stays as the metadata spells it, since verifiers compare the text. */
export function resourceIn({ url }: Discovery, metadata: HttpExchange | undefined): string {
  const resource = dig(metadata?.json, "resource");
  return isString(resource) && webUrl(resource) ? resource : url.href;
}

/** The scopes that a host asks for: those of the challenge, or else all that the resource lists. */
export function scopesFor(refusal: HttpExchange, metadata: HttpExchange | undefined): string[] {
  const challenged = challengedScopes(refusal);
  return challenged.length > 0 ? challenged : listedScopes(metadata);
}

export function listedScopes(metadata: HttpExchange | undefined): string[] {
  return listOr(dig(metadata?.json, "scopes_supported")).filter(isString);
}

/** In the order in which clients try them. */
export function issuerMetadataPaths(issuer: URL): string[] {
  const path = pathOf(issuer);
  return [...new Set([SERVER_METADATA + path, OPENID_METADATA + path, path + OPENID_METADATA])];
}

/** A site's catch-all page, or an API's catch-all JSON, has none of the fields. */
function holds(response: HttpExchange, ...fields: string[]): boolean {
  return isSuccess(response) && fields.some((field) => dig(response.json, field) !== undefined);
}

export function isResourceMetadata(response: HttpExchange): boolean {
  return holds(response, "resource", "authorization_servers");
}

export function isServerMetadata(response: HttpExchange): boolean {
  return holds(response, "issuer", "authorization_endpoint", "token_endpoint");
}

export function showsOAuth({ advertised, wellKnown, rootServerMetadata }: Discovery): boolean {
  return advertised !== undefined || wellKnown.some(isResourceMetadata) || isServerMetadata(rootServerMetadata);
}

/** Whether the resource is the endpoint, or a parent of it. */
export function covers(resource: URL, endpoint: URL): boolean {
  return resource.origin === endpoint.origin && `${pathOf(endpoint)}/`.startsWith(`${pathOf(resource)}/`);
}

/** Without a closing slash. */
export function pathOf({ pathname }: URL): string {
  return pathname.replace(/\/$/, "");
}

export function webUrl(value: unknown): URL | undefined {
  return typeof value === "string" && /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
}

/** Joined as text, since a path that starts with two slashes would resolve to another host. */
function at({ origin }: URL, path: string): URL {
  return new URL(origin + path);
}

function isString(value: unknown): value is string {
  return typeof value === "string";
}
