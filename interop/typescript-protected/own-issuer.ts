import { DemoInMemoryAuthProvider } from "@modelcontextprotocol/sdk/examples/server/demoInMemoryOAuthProvider.js";
import { requireBearerAuth } from "@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js";
import { getOAuthProtectedResourceMetadataUrl, mcpAuthRouter } from "@modelcontextprotocol/sdk/server/auth/router.js";
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

// Only version 1 of the SDK has a router for an authorization server.
const resource = new URL(`http://127.0.0.1:${process.argv[2]}/mcp`);
const provider = new DemoInMemoryAuthProvider();
const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resource);
createMcpExpressApp()
  .use(mcpAuthRouter({ provider, issuerUrl: new URL(resource.origin), resourceServerUrl: resource }))
  .use("/mcp", requireBearerAuth({ verifier: provider, resourceMetadataUrl }))
  .all("/mcp", async (request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await new McpServer({ name: "own-issuer", version: "1.0.0" }).connect(transport);
    await transport.handleRequest(request, response, request.body);
  })
  .listen(Number(resource.port), "127.0.0.1");
