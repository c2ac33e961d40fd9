import { createMcpExpressApp } from "@modelcontextprotocol/express";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { completable, createMcpHandler, McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

function createServer(): McpServer {
  const server = new McpServer({ name: "interop", version: "1.0.0" }, { capabilities: { logging: {} } });
  server.registerTool(
    "add",
    {
      description: "Adds two integers",
      inputSchema: z.object({ a: z.int(), b: z.int() }),
      outputSchema: z.object({ sum: z.int() }),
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
    {
      description: "Asks for an explanation",
      argsSchema: z.object({ topic: completable(z.string(), () => ["tides"]) }),
    },
    ({ topic }) => ({ messages: [{ role: "user", content: { type: "text", text: `Explain ${topic}` } }] }),
  );
  return server;
}

const port = process.argv[2];
if (port) {
  const handle = toNodeHandler(createMcpHandler(createServer));
  createMcpExpressApp()
    .all("/mcp", (request, response) => handle(request, response, request.body))
    .listen(Number(port), "127.0.0.1");
} else {
  serveStdio(createServer);
}
