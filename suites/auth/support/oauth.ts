import {
  Blocked,
  describeResponse,
  dig,
  isObject,
  isResourceMetadata,
  isServerMetadata,
  isSuccess,
  Missed,
  obstacleIn,
  showsOAuth,
  Skip,
  wasServed,
  webUrl,
  type Authorization,
  type Clause,
  type HttpExchange,
  type Survey,
} from "../../../harness/api.js";
import { MODERN, type Revision } from "../../../schemas/revisions.js";

export const OVER_HTTP = { transports: ["streamable-http", "http+sse"], authorization: true } as const;
export const OPEN = "the server asks for no credentials";
export const UNCLEAR = "the server needs another of the given headers, or the URL's query, which may be a credential";

/** A MUST under one heading, which the modern revision moved to a page of its own. */
export function mustSince(since: Revision, anchor: string, modernPage: string): Clause[] {
  return [
    { since, until: "2025-11-25", level: "MUST", at: `basic/authorization#${anchor}` },
    { ...MODERN, level: "MUST", at: `basic/authorization/${modernPage}#${anchor}` },
  ];
}

export const RESOURCE_METADATA_CLAUSES = mustSince(
  "2025-06-18",
  "authorization-server-location",
  "authorization-server-discovery",
);

export function factsOf({ authorization }: Survey): Authorization {
  if (!authorization) throw new Skip(OPEN);
  return authorization;
}

/** Stops a rule on a response that says nothing. Here a 401 or 403 says a lot. */
export function requireAnswer(exchange: HttpExchange): void {
  if (exchange.status === undefined)
    throw new Missed(`a request without credentials got ${describeResponse(exchange)}`);
  if (exchange.status === 502 || exchange.status === 504)
    throw new Missed(`the server could not reach a service behind it (HTTP ${exchange.status})`);
  const obstacle = exchange.status > 403 && obstacleIn(exchange);
  if (obstacle) throw new Missed(obstacle);
}

/** The facts, for a server that itself shows OAuth. Any other way to authenticate is its own affair. */
export function oauthOf(survey: Survey): Authorization {
  const facts = factsOf(survey);
  const isOpen = wasServed(facts.withoutToken) && facts.withBadToken.status !== 401;
  if (isOpen) throw new Skip(OPEN);
  if (showsOAuth(facts)) return facts;
  [facts.withoutToken, ...facts.wellKnown].forEach(requireAnswer);
  throw new Skip("the server shows no sign of OAuth");
}

/** The 401 responses, starting with the one that a new client meets. */
export function refusalsOf(survey: Survey): [HttpExchange, ...HttpExchange[]] {
  const { withoutToken, withBadToken, unclear } = oauthOf(survey);
  const [first, ...rest] = [withoutToken, withBadToken].filter(({ status }) => status === 401);
  if (first) return [first, ...rest];
  requireAnswer(withoutToken);
  if (unclear.includes(withoutToken)) throw new Skip(UNCLEAR);
  throw new Blocked("the server sent no 401: see auth/unauthorized-status");
}

/** The response in which a client would look for protected resource metadata. */
export function metadataResponseOf(survey: Survey): HttpExchange {
  const { advertised, wellKnown } = oauthOf(survey);
  if (advertised && !advertised.response) {
    if (webUrl(advertised.reference))
      throw new Skip("the resource metadata is on another origin, which is not contacted");
    throw new Blocked("the advertised metadata has no usable URL: see auth/metadata-served");
  }
  const response = advertised?.response ?? wellKnown.find(isResourceMetadata);
  if (!response) throw new Blocked("no resource metadata was found: see auth/metadata-discoverable");
  requireAnswer(response);
  return response;
}

export function resourceMetadataOf(survey: Survey): HttpExchange {
  const response = metadataResponseOf(survey);
  if (isSuccess(response) && isObject(response.json)) return response;
  throw new Blocked("the resource metadata could not be read: see auth/metadata-served");
}

interface ServerMetadataSearch {
  /** As the resource metadata lists it. In 2025-03-26 nothing lists one. */
  readonly issuer?: string;
  readonly responses: readonly HttpExchange[];
}

/** Where a client of this revision looks for the metadata of each authorization server on this origin. */
export function serverMetadataSearches(survey: Survey, revision: Revision): readonly ServerMetadataSearch[] {
  const { rootServerMetadata, issuers } = oauthOf(survey);
  if (revision === "2025-03-26") return [{ responses: [rootServerMetadata] }];
  resourceMetadataOf(survey);
  if (issuers.length === 0) throw new Skip("no authorization server is on this origin: --oauth contacts the others");
  if (revision !== "2025-06-18") return issuers;
  return issuers.map(({ issuer, responses }) => ({ issuer, responses: responses.slice(0, 1) }));
}

export function serverMetadataOf(
  survey: Survey,
  revision: Revision,
): { issuer: string | undefined; response: HttpExchange }[] {
  const found = serverMetadataSearches(survey, revision).flatMap(({ issuer, responses }) => {
    const response = responses.find(isServerMetadata);
    return response ? [{ issuer, response }] : [];
  });
  if (found.length === 0) throw new Skip("the server publishes no authorization server metadata");
  const { testIssuer } = factsOf(survey);
  if (testIssuer && found.some(({ response }) => dig(response.json, "issuer") === testIssuer))
    throw new Skip("the metadata is the test issuer's own");
  return found;
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
