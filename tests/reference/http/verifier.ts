import { createRemoteJWKSet, decodeJwt, decodeProtectedHeader, jwtVerify, type JWTPayload } from "jose";
import type { Plant } from "../definition.js";
import { oauth, type Manner } from "./oauth.js";

/** The issuer that each reference site trusts, by the site's origin. */
export const TRUSTED_ISSUERS = new Map<string, string>();
export const WITH_TEST_ISSUER = { testIssuer: true, rule: "auth" };

interface VerifierManner extends Manner {
  /** Lets a token through that it should not. It is given what the token says, and what it should say. */
  overlooks?: (fault: string, claims: JWTPayload & { alg?: string }, resource: string) => unknown;
  introspects?: boolean;
}

const keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

async function faultOf(token: string, issuer: string, audience: string): Promise<string | undefined> {
  const keys = keySets.get(issuer + audience) ?? createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks.json`));
  keySets.set(issuer + audience, keys);
  return jwtVerify(token, keys, { issuer, audience, algorithms: ["RS256"] }).then(
    () => undefined,
    (error: { claim?: string }) => error.claim ?? "signature",
  );
}

async function faultByIntrospection(token: string, issuer: string, audience: string): Promise<string | undefined> {
  const response = await fetch(`${issuer}/introspect`, { method: "POST", body: new URLSearchParams({ token }) });
  const { active, aud } = (await response.json()) as JWTPayload;
  return active ? (aud === audience ? undefined : "aud") : "active";
}

/** A resource server that checks JWTs of its trusted issuer, and wants the scope `read`. */
export function verifies({ overlooks, introspects, ...manner }: VerifierManner = {}): Plant {
  return oauth({
    metadata: (origin) => ({ authorization_servers: [TRUSTED_ISSUERS.get(origin)] }),
    async takes(token, { url: { origin } }) {
      if (token.split(".").length !== 3) return false;
      const [claims, resource] = [{ ...decodeJwt(token), alg: decodeProtectedHeader(token).alg }, `${origin}/mcp`];
      const check = introspects ? faultByIntrospection : faultOf;
      const fault = await check(token, TRUSTED_ISSUERS.get(origin) ?? "", resource);
      if (fault && !overlooks?.(fault, claims, resource)) return false;
      return String(claims.scope).split(" ").includes("read") || "too few scopes";
    },
    ...manner,
  });
}
