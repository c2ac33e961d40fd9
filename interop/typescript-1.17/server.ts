import { createServer as listener } from "node:http";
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
      inputSchema: { a: z.number().int(), b: z.number().int() },
      outputSchema: { sum: z.number().int() },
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
  listener((request, response) => {
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => void server.close());
    void server.connect(transport).then(() => transport.handleRequest(request, response));
  }).listen(Number(port), "127.0.0.1");
} else {
  await createServer().connect(new StdioServerTransport());
}
