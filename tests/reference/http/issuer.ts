import { createHash, randomBytes } from "node:crypto";
import type { Plant } from "../definition.js";
import { onHttp } from "../plants.js";
import type { Exchange, Head } from "./exchange.js";
import { oauth } from "./oauth.js";

type Fields = Record<string, unknown>;
type Check = "redirect" | "challenge" | "verifier" | "single-use" | "client" | "secret" | "rotation" | "old-refresh";

export const OWN_CLIENT = { id: "own-client", secret: "Zq8/own+secret-41xW" };

/** The other topics are left out, since no fault of an issuer shows in them. */
export const WITH_OAUTH = { oauth: true, rule: "auth" };
export const AS_OWN_CLIENT = { ...WITH_OAUTH, clientId: OWN_CLIENT.id, env: { MCP_CLIENT_SECRET: OWN_CLIENT.secret } };
/** Stands in for a user who allows the request on the reference issuer's login page. */
export const WITH_USER = { ...WITH_OAUTH, onSignIn: (url: string) => void fetch(url, { method: "POST" }) };

export interface IssuerManner {
  /** What it fails to check. */
  skips?: Check[];
  /** Whether a redirect URI counts as the registered one. */
  matches?: (asked: string, registered: string) => boolean;
  /** May answer in its place, by returning true. */
  intercept?: (exchange: Exchange, params: Record<string, string>) => unknown;
  /** Edit what it sends. */
  registered?: (head: Head & { json: Fields }) => void;
  redirected?: (params: URLSearchParams) => void;
  answered?: (head: Head & { json: Fields }, params: Record<string, string>) => void;
  metadata?: Fields;
  /** Shows a form before it redirects. */
  login?: boolean;
}

function withoutPort(uri: string): string {
  return uri.replace(/^(http:\/\/(?:127\.0\.0\.1|localhost)):\d+/, "$1");
}

/** A strict authorization server that approves every valid request at once, but for the faults planted in it. */
export class ReferenceIssuer {
  /** Every code, token and secret that it gave out. */
  readonly issued: string[] = [];
  readonly clients = new Map<string, { redirects: string[]; secret?: string }>([
    [OWN_CLIENT.id, { redirects: ["http://127.0.0.1/callback"], secret: OWN_CLIENT.secret }],
  ]);
  private readonly codes = new Map<string, Record<string, string>>();
  private readonly refreshTokens = new Map<string, Record<string, string>>();
  private readonly accessTokens = new Map<string, string>();

  constructor(private readonly manner: IssuerManner = {}) {}

  /** The scopes of a token that is still good. */
  scopesOf(token: string): string[] | undefined {
    return this.accessTokens.get(token)?.split(" ");
  }

  expireTokens(): void {
    this.accessTokens.clear();
  }

  readonly plant: Plant = onHttp((exchange, next) => {
    const { origin, pathname, searchParams } = exchange.url;
    const params = Object.fromEntries([...searchParams, ...new URLSearchParams(exchange.json ? "" : exchange.body)]);
    if (!pathname.startsWith("/mcp") && this.manner.intercept?.(exchange, params) === true) return undefined;
    if (pathname === "/register") return this.register(exchange);
    if (pathname === "/authorize") return this.authorize(exchange, params);
    if (pathname === "/token") return this.token(exchange, params);
    if (pathname !== "/.well-known/oauth-authorization-server") return next();
    return exchange.reply(200, {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      authorization_response_iss_parameter_supported: true,
      ...this.manner.metadata,
    });
  });

  private checks(check: Check): boolean {
    return !this.manner.skips?.includes(check);
  }

  private issue(): string {
    this.issued.push(randomBytes(18).toString("base64url"));
    return this.issued.at(-1) ?? "";
  }

  private register(exchange: Exchange): void {
    const id = `client-${this.clients.size}`;
    const secret = exchange.json.token_endpoint_auth_method === "none" ? undefined : this.issue();
    this.clients.set(id, { redirects: exchange.json.redirect_uris, secret });
    const json = {
      ...exchange.json,
      client_id: id,
      ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
    };
    const head = { status: 201, headers: {}, json };
    this.manner.registered?.(head);
    exchange.reply(head.status, head.json, head.headers);
  }

  private authorize(exchange: Exchange, params: Record<string, string>): void {
    const { client_id: id = "", redirect_uri: uri = "", state = "", code_challenge: challenge } = params;
    const { matches = (asked, registered) => withoutPort(asked) === withoutPort(registered) } = this.manner;
    const known = this.clients.get(id)?.redirects.some((registered) => matches(uri, registered));
    if (!known && this.checks("redirect")) return exchange.reply(400, { error: "invalid_request" });
    const response = new URLSearchParams({ state, iss: exchange.url.origin });
    if (!challenge && this.checks("challenge")) response.set("error", "invalid_request");
    else if (this.manner.login && exchange.method === "GET")
      return exchange.reply(200, '<form method="post"><button>Allow</button></form>', { "content-type": "text/html" });
    else {
      const code = this.issue();
      this.codes.set(code, params);
      response.set("code", code);
    }
    this.manner.redirected?.(response);
    exchange.reply(302, "", { location: `${uri}?${response.toString()}` });
  }

  private token(exchange: Exchange, params: Record<string, string>): void {
    const login = atob(exchange.headers.authorization?.slice("Basic ".length) ?? "")
      .split(":")
      .map(decodeURIComponent);
    const [id = "", secret] = login.length === 2 ? login : [params.client_id, params.client_secret];
    const client = this.clients.get(id);
    const authentic = client && (client.secret === secret || !this.checks("secret"));
    const json = authentic ? this.grant(id, params) : { error: "invalid_client" };
    const status = json.error ? (authentic ? 400 : 401) : 200;
    const head: Head & { json: Fields } = { status, headers: { "cache-control": "no-store" }, json };
    this.manner.answered?.(head, params);
    exchange.reply(head.status, head.body ?? head.json, head.headers);
  }

  private grant(client: string, params: Record<string, string>): Fields {
    const { grant_type: type, code = "", refresh_token: old = "", code_verifier: verifier = "" } = params;
    if (!params.resource) return { error: "invalid_target" };
    if (type === "client_credentials") return this.access(params);
    const asked = type === "refresh_token" ? this.refreshTokens.get(old) : this.codes.get(code);
    if (this.checks("single-use")) this.codes.delete(code);
    if (!asked || (asked.client_id !== client && this.checks("client"))) return { error: "invalid_grant" };
    if (type === "authorization_code" && asked.code_challenge && this.checks("verifier")) {
      const proven = createHash("sha256").update(verifier).digest("base64url") === asked.code_challenge;
      if (!proven || asked.redirect_uri !== params.redirect_uri) return { error: "invalid_grant" };
    }
    if (old && !this.checks("rotation")) return this.access(asked);
    if (this.checks("old-refresh")) this.refreshTokens.delete(old);
    const refresh = this.issue();
    this.refreshTokens.set(refresh, asked);
    return { ...this.access(asked), refresh_token: refresh };
  }

  private access({ scope = "" }: Record<string, string>): Fields {
    const token = this.issue();
    this.accessTokens.set(token, scope);
    return { access_token: token, token_type: "Bearer", expires_in: 3600 };
  }
}

/** A server that is its own authorization server. */
export function signsIn(manner: IssuerManner = {}): Plant {
  return (server) => {
    const issuer = new ReferenceIssuer(manner);
    issuer.plant(server);
    oauth({ takes: (token) => issuer.scopesOf(token) !== undefined })(server);
  };
}

/** Answers requests to one endpoint in the issuer's place. */
export function refuses(
  path: string,
  status: number,
  body: unknown,
  when: (params: Record<string, string>, json: Exchange["json"]) => unknown = () => true,
): IssuerManner {
  return {
    intercept(exchange, params) {
      if (exchange.url.pathname !== path || !when(params, exchange.json)) return false;
      exchange.reply(status, body);
      return true;
    },
  };
}
