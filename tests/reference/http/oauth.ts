import type { Plant } from "../definition.js";
import { onHttp } from "../plants.js";

export const TOKEN = "k7Qp2-right-Zx91mVb4";
export const SIGNED_IN = { headers: { Authorization: `Bearer ${TOKEN}` } };
export const PROTECTED = "/.well-known/oauth-protected-resource/mcp";

type Fields = Record<string, unknown>;
type Refusal = number | "serve" | "drop";

interface Manner {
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

/** An OAuth resource server that is its own authorization server, and takes only `TOKEN`. */
export function oauth(manner: Manner = {}): Plant {
  const { withoutToken = 401, withBadToken = 401, mediaType = "application/json" } = manner;
  const { challenge = (url) => `Bearer resource_metadata="${url}", scope="read"` } = manner;
  return onHttp((exchange, next) => {
    const { origin, pathname } = exchange.url;
    if (pathname.startsWith("/.well-known/")) {
      const document = (manner.documents?.(origin) ?? documentsOf(origin, manner))[pathname];
      return document ? exchange.reply(200, document, { "content-type": mediaType }) : exchange.reply(404, "Not found");
    }
    const { authorization } = exchange.headers;
    const refusal = authorization === undefined ? withoutToken : withBadToken;
    if (authorization === SIGNED_IN.headers.Authorization || refusal === "serve") return next();
    if (refusal === "drop") return void exchange.response.destroy();
    return exchange.reply(refusal, { error: "unauthorized" }, { "www-authenticate": challenge(origin + PROTECTED) });
  });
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
