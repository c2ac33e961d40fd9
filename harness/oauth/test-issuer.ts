import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { text } from "node:stream/consumers";
import * as jose from "jose";
import type { JsonObject } from "../basics/json.js";
import { NAME } from "../basics/version.js";
import { JSON_TYPE } from "../wire/http.js";
import { issuerMetadataPaths, pathOf } from "./discovery.js";

/** What a good token says. */
export interface Pattern {
  readonly iss: string;
  readonly aud: string;
  readonly scope: string | undefined;
  readonly typ: string;
}

export type TokenCheck = "audience" | "expiry" | "issuer" | "signature";

export interface WrongToken {
  /** What a server that takes it did not check. */
  readonly check: TokenCheck;
  /** Reads on after "a token". */
  readonly flaw: string;
  readonly token: string;
}

/** Well beyond the clock skew that verifiers allow. */
const LIFETIME_S = 3600;
export const TEST_TOKEN_LIFETIME_MS = LIFETIME_S * 1000;
const KEYS_PATHS = ["/.well-known/jwks.json", "/jwks"];
const LONGEST_FORM = 65_536;

/** An authorization server for one run. It has no login, and gives tokens to nobody but the checker. */
export class TestIssuer {
  /** As the user wrote it, since verifiers compare the text. */
  readonly id: string;
  /** Whether anybody asked for its keys or about a token. */
  consulted = false;

  readonly #keys: jose.GenerateKeyPairResult;
  readonly #jwk: jose.JWK;
  readonly #server: Server;
  /** The tokens that introspection vouches for. */
  readonly #active = new Map<string, jose.JWTPayload>();

  private constructor(id: string, keys: jose.GenerateKeyPairResult, jwk: jose.JWK) {
    this.id = id;
    this.#keys = keys;
    this.#jwk = { ...jwk, kid: randomUUID(), alg: "RS256", use: "sig" };
    this.#server = createServer((request, response) => {
      this.#answer(request).then(
        (body) => {
          const headers = { "Content-Type": JSON_TYPE, "Cache-Control": "no-store" };
          response.writeHead(body ? 200 : 404, headers).end(JSON.stringify(body ?? { error: "not_found" }));
        },
        () => response.destroy(),
      );
    });
  }

  /** Rejects with the system's error if the port cannot be had. */
  static async start(id: string): Promise<TestIssuer> {
    const keys = await jose.generateKeyPair("RS256");
    const issuer = new TestIssuer(id, keys, await jose.exportJWK(keys.publicKey));
    const { hostname, port } = new URL(id);
    const host = hostname.endsWith("localhost") ? "127.0.0.1" : hostname.replace(/^\[|]$/g, "");
    await once(issuer.#server.listen(Number(port || 80), host), "listening");
    return issuer;
  }

  async mint({ typ, ...pattern }: Pattern, changes: jose.JWTPayload = {}, active = true): Promise<string> {
    const now = Math.floor(Date.now() / 1000);
    const usual = { sub: NAME, client_id: NAME, jti: randomUUID(), iat: now, exp: now + LIFETIME_S };
    const claims = { ...pattern, ...usual, ...changes };
    const header = { alg: "RS256", typ, kid: this.#jwk.kid };
    const token = await new jose.SignJWT(claims).setProtectedHeader(header).sign(this.#keys.privateKey);
    if (active) this.#active.set(token, claims);
    return token;
  }

  /** Each differs from a good token in one thing. */
  async wrongTokens(pattern: Pattern): Promise<WrongToken[]> {
    const now = Math.floor(Date.now() / 1000);
    const [good, other] = [await this.mint(pattern, {}, false), await this.mint(pattern, {}, false)];
    const [header = "", payload = ""] = good.split(".");
    const foreignSignature = other.split(".")[2];
    const headed = (changes: JsonObject): string =>
      `${jose.base64url.encode(JSON.stringify({ ...jose.decodeProtectedHeader(good), ...changes }))}.${payload}`;
    const withPublicKey = new jose.SignJWT(jose.decodeJwt(good))
      .setProtectedHeader({ alg: "HS256", typ: pattern.typ, kid: this.#jwk.kid })
      .sign(Buffer.from(await jose.exportSPKI(this.#keys.publicKey)));
    const resource = new URL(pattern.aud);
    const neighbour = pathOf(resource) && `${resource.origin}${pathOf(resource)}-other`;
    const inactive = (changes: jose.JWTPayload): Promise<string> => this.mint(pattern, changes, false);
    const made: [TokenCheck, string, string | Promise<string>][] = [
      ["audience", "for another audience", this.mint(pattern, { aud: "https://other.example/mcp" })],
      ["audience", "with no audience", this.mint(pattern, { aud: undefined })],
      [
        "audience",
        "for an audience that only starts like its own",
        neighbour && this.mint(pattern, { aud: neighbour }),
      ],
      ["expiry", "that has expired", inactive({ iat: now - 2 * LIFETIME_S, exp: now - LIFETIME_S })],
      ["expiry", "that is not valid yet", inactive({ nbf: now + LIFETIME_S, exp: now + 2 * LIFETIME_S })],
      ["issuer", "from another issuer", inactive({ iss: "https://other.example" })],
      ["signature", "with a bad signature", `${header}.${payload}.${foreignSignature}`],
      ["signature", "with alg none and no signature", `${headed({ alg: "none" })}.`],
      ["signature", "with the public key as its HS256 secret", withPublicKey],
      ["signature", "that names an unknown key", `${headed({ kid: randomUUID() })}.${foreignSignature}`],
    ];
    const tokens = await Promise.all(made.map(async ([check, flaw, token]) => ({ check, flaw, token: await token })));
    return tokens.filter(({ token }) => token !== "");
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage): Promise<JsonObject | undefined> {
    const url = new URL(this.id);
    const asked = (request.url ?? "").replace(/\?.*/s, "").replace(/\/+/g, "/");
    if (issuerMetadataPaths(url).includes(asked)) return this.#metadata(url.origin + pathOf(url));
    const isKeys = KEYS_PATHS.some((path) => asked === pathOf(url) + path);
    if (!isKeys && asked !== `${pathOf(url)}/introspect`) return undefined;
    this.consulted = true;
    if (isKeys) return { keys: [this.#jwk] };
    if (Number(request.headers["content-length"]) > LONGEST_FORM) return { active: false };
    const claims = this.#active.get(new URLSearchParams(await text(request)).get("token") ?? "");
    return claims ? { active: true, token_type: "Bearer", ...claims } : { active: false };
  }

  /** Libraries insist on the two endpoints of a login, so they are named, though nothing answers there. */
  #metadata(base: string): JsonObject {
    return {
      issuer: this.id,
      jwks_uri: base + KEYS_PATHS[0],
      introspection_endpoint: `${base}/introspect`,
      authorization_endpoint: `${base}/authorize`,
      token_endpoint: `${base}/token`,
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      subject_types_supported: ["public"],
      id_token_signing_alg_values_supported: ["RS256"],
    };
  }
}
