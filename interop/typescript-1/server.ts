import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { completable } from "@modelcontextprotocol/sdk/server/completable.js";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

function createServer(): McpServer {
  const server = new McpServer({ name: "interop", version: "1.0.0" }, { capabilities: { logging: {} } });
  server.registerTool(
    "add",
    {
      description: "Adds two integers",
      inputSchema: { a: z.int(), b: z.int() },
      outputSchema: { sum: z.int() },
    },
    ({ a, b }) => {
      const total = { sum: a + b };
      return { content: [{ type: "text", text: JSON.stringify(total) }], structuredContent: total };
    },
  );
  server.registerTool("fail", { description: "Always fails" }, () => {
    throw new Error("This tool always fails");
  });
  server.registerResource("about", "interop://about", { mimeType: "text/plain" }, ({ href }) => ({
    contents: [{ uri: href, mimeType: "text/plain", text: "A small server" }],
  }));
  server.registerResource(
    "note",
    new ResourceTemplate("interop://notes/{id}", { list: undefined }),
    { mimeType: "text/plain" },
    ({ href }, { id }) => ({ contents: [{ uri: href, mimeType: "text/plain", text: `Note ${String(id)}` }] }),
  );
  server.registerPrompt(
    "explain",
    { description: "Asks for an explanation", argsSchema: { topic: completable(z.string(), () => ["tides"]) } },
    ({ topic }) => ({ messages: [{ role: "user", content: { type: "text", text: `Explain ${topic}` } }] }),
  );
  return server;
}

const port = process.argv[2];
if (port) {
  const cures = process.env.INTEROP_CURED && {
    enableDnsRebindingProtection: true,
    allowedOrigins: [`http://127.0.0.1:${port}`],
  };
  // This SDK leaves the table of sessions to the application, so the server has none: every answer is the SDK's.
  createMcpExpressApp()
    .all("/mcp", async (request, response) => {
      const server = createServer();
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, ...cures });
      response.on("close", () => void server.close());
      await server.connect(transport);
      await transport.handleRequest(request, response, request.body);
    })
    .listen(Number(port), "127.0.0.1");
} else {
  await createServer().connect(new StdioServerTransport());
}
