// A server that costs next to nothing, so that the time is the checker's: node many-tools.js <count>
import { createInterface } from "node:readline";

interface Request {
  id?: string | number;
  method?: string;
  params?: { protocolVersion?: string; cursor?: string };
}

const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];

const tools = Array.from({ length: Number(process.argv[2]) }, (_, index) => ({
  name: `find_${index}`,
  description: `Finds the records of kind ${index} that match a query.`,
  inputSchema: {
    type: "object",
    properties: {
      [`query_${index}`]: { type: "string", description: "What to look for" },
      limit: { type: "integer", minimum: 1, description: "The most records to give" },
    },
    required: [`query_${index}`],
  },
}));

function outcomeOf({ method, params }: Request): object {
  if (method === "initialize") {
    const protocolVersion = REVISIONS.find((revision) => revision === params?.protocolVersion) ?? REVISIONS.at(-1);
    return { result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "many", version: "1" } } };
  }
  if (method === "ping") return { result: {} };
  if (method === "tools/list" && params?.cursor === undefined) return { result: { tools } };
  if (method?.startsWith("tools/")) return { error: { code: -32602, message: "Invalid params" } };
  return { error: { code: -32601, message: "Method not found" } };
}

function write(message: object): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
}

createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    for (const request of [JSON.parse(line) as Request | Request[]].flat()) {
      if (request.id !== undefined && request.method) write({ id: request.id, ...outcomeOf(request) });
    }
  } catch {
    write({ id: null, error: { code: -32700, message: "Parse error" } });
  }
});
