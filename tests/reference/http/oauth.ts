import type { Plant } from "../definition.js";
import { onHttp } from "../plants.js";
import type { Exchange } from "./exchange.js";

export const TOKEN = "k7Qp2-right-Zx91mVb4";
export const SIGNED_IN = { headers: { Authorization: `Bearer ${TOKEN}` } };
export const PROTECTED = "/.well-known/oauth-protected-resource/mcp";

type Fields = Record<string, unknown>;
type Verdict = boolean | "too few scopes";
type Refusal = number | "serve" | "drop";

export interface Manner {
  /** Which tokens are good. By default only `TOKEN`. */
  takes?: (token: string, exchange: Exchange) => Verdict | Promise<Verdict>;
  /** The requests that it lets through unchecked. */
  spares?: (exchange: Exchange) => unknown;
  /** The status and challenge for a token with too few scopes. */
  forScope?: (metadataUrl: string) => [number, string | undefined];
  /** Gives the `WWW-Authenticate` header. */
  challenge?: (metadataUrl: string) => string | undefined;
  withoutToken?: Refusal;
  withBadToken?: Refusal;
  /** Laid over the protected resource metadata. */
  metadata?: Fields | ((origin: string) => Fields);
  /** Laid over the authorization server metadata. */
  issuer?: Fields;
  issuerPath?: string;
  mediaType?: string;
  /** Replaces both documents, by path. */
  documents?: (origin: string) => Record<string, Fields>;
}

/** An OAuth resource server that is its own authorization server. */
export function oauth(manner: Manner = {}): Plant {
  const { withoutToken = 401, withBadToken = 401, mediaType = "application/json" } = manner;
  const { challenge = (url) => `Bearer resource_metadata="${url}", scope="read"` } = manner;
  const { takes = (token) => token === TOKEN, forScope = (url) => [403, scopeChallenge("read", url)] } = manner;
  return onHttp(async (exchange, next) => {
    const { origin, pathname } = exchange.url;
    if (pathname.startsWith("/.well-known/")) {
      const document = (manner.documents?.(origin) ?? documentsOf(origin, manner))[pathname];
      return document ? exchange.reply(200, document, { "content-type": mediaType }) : exchange.reply(404, "Not found");
    }
    const { authorization } = exchange.headers;
    const refusal = authorization === undefined ? withoutToken : withBadToken;
    if (manner.spares?.(exchange)) return next();
    const verdict = authorization?.startsWith("Bearer ") && (await takes(authorization.slice(7), exchange));
    if (verdict === "too few scopes") {
      const [status, header] = forScope(origin + PROTECTED);
      return exchange.reply(status, { error: "insufficient_scope" }, { "www-authenticate": header });
    }
    if (verdict || refusal === "serve") return next();
    if (refusal === "drop") return void exchange.response.destroy();
    return exchange.reply(refusal, { error: "unauthorized" }, { "www-authenticate": challenge(origin + PROTECTED) });
  });
}

export function scopeChallenge(scope: string, metadataUrl: string): string {
  return `Bearer error="insufficient_scope", scope="${scope}", resource_metadata="${metadataUrl}"`;
}

function documentsOf(origin: string, { metadata, issuer, issuerPath }: Manner): Record<string, Fields> {
  return {
    [PROTECTED]: {
      resource: `${origin}/mcp`,
      authorization_servers: [origin],
      scopes_supported: ["read"],
      ...(typeof metadata === "function" ? metadata(origin) : metadata),
    },
    [issuerPath ?? "/.well-known/oauth-authorization-server"]: {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      ...issuer,
    },
  };
}

export function challenging(challenge: NonNullable<Manner["challenge"]>): Plant {
  return oauth({ challenge });
}

export function withMetadata(metadata: NonNullable<Manner["metadata"]>, manner: Manner = {}): Plant {
  return oauth({ ...manner, metadata });
}

export function ownIssuer(issuer: Fields, manner: Manner = {}): Plant {
  return oauth({ ...manner, issuer });
}

/** Answers every path that starts with the prefix. */
export function serves(prefix: string, status: number, body: unknown, headers: Record<string, string> = {}): Plant {
  return onHttp((exchange, next) =>
    exchange.url.pathname.startsWith(prefix) ? exchange.reply(status, body, headers) : next(),
  );
}
