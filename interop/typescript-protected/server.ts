import {
  createMcpExpressApp,
  getOAuthProtectedResourceMetadataUrl,
  mcpAuthMetadataRouter,
  requireBearerAuth,
  type OAuthTokenVerifier,
} from "@modelcontextprotocol/express";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer, OAuthError, OAuthErrorCode } from "@modelcontextprotocol/server";
import type { OAuthMetadata } from "@modelcontextprotocol/server";
import { createRemoteJWKSet, jwtVerify } from "jose";

const resource = new URL(`http://127.0.0.1:${process.argv[2]}/mcp`);
const found = await fetch(`${process.env.ISSUER}/.well-known/openid-configuration`);
const oauthMetadata = (await found.json()) as OAuthMetadata & { jwks_uri: string };
const keys = createRemoteJWKSet(new URL(oauthMetadata.jwks_uri));

const verifier: OAuthTokenVerifier = {
  async verifyAccessToken(token) {
    const expected = { issuer: oauthMetadata.issuer, audience: resource.href };
    const { payload } = await jwtVerify(token, keys, expected).catch(() => {
      throw new OAuthError(OAuthErrorCode.InvalidToken, "The token is not valid here");
    });
    const scopes = String(payload.scope).split(" ");
    return { token, scopes, clientId: String(payload.client_id), expiresAt: payload.exp };
  },
};

function createServer(): McpServer {
  const server = new McpServer({ name: "protected", version: "1.0.0" });
  server.registerTool("greet", { description: "Says hello" }, () => ({ content: [{ type: "text", text: "Hello" }] }));
  return server;
}

const handle = toNodeHandler(createMcpHandler(createServer));
const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resource);
createMcpExpressApp()
  .use(mcpAuthMetadataRouter({ oauthMetadata, resourceServerUrl: resource, scopesSupported: ["read"] }))
  .use("/mcp", requireBearerAuth({ verifier, requiredScopes: ["read"], resourceMetadataUrl }))
  .all("/mcp", (request, response) => handle(request, response, request.body))
  .listen(Number(resource.port), "127.0.0.1");
