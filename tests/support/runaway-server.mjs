// A server that runs away in one way, or is merely large: node runaway-server.mjs <kind> <pid log> [port]
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [kind, pidLog, port] = process.argv.slice(2);
appendFileSync(pidLog, `${process.pid} `);

const MEGABYTE = 1024 * 1024;
const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];
const framed = (json) => (port ? `data: ${json}\n\n` : `${json}\n`);
const message = (body) => framed(JSON.stringify({ jsonrpc: "2.0", ...body }));
const vendorNotice = (params) => ({ jsonrpc: "2.0", method: "notifications/vendor", params });
const range = (length, item) => Array.from({ length }, (_, index) => item(index));
const tool = (name, description = "Looks a thing up by its name, and gives what is known of it.") => ({
  name,
  description,
  inputSchema: { type: "object", properties: { [`${name}_query`]: { type: "string", description: "What to find" } } },
});

async function forever(out, text, pauseMs = 0) {
  for (let round = 0; !out.destroyed; round++) {
    await new Promise((written) => out.write(typeof text === "string" ? text : text(round), written));
    await (pauseMs ? sleep(pauseMs) : new Promise(setImmediate));
  }
}

const opensMessage = (out, id) => out.write(`${port ? "data: " : ""}{"jsonrpc":"2.0","id":${id},"result":{"tools":`);
const page = ({ params }, items) => {
  const number = Number(params?.cursor ?? 0) || 0;
  return { tools: items(number), nextCursor: String(number + 1) };
};

/** What each kind does on `tools/list`. It gives the result, if there is to be one. */
const LISTS_TOOLS = {
  flood: (_request, out) => forever(out, message(vendorNotice({})).repeat(500)),
  "heavy-flood": (_request, out) => forever(out, message(vendorNotice({ text: "x".repeat(MEGABYTE) }))),
  "batch-flood": (_request, out) => forever(out, framed(JSON.stringify(range(20_000, () => vendorNotice({}))))),
  "request-flood": (_request, out) => {
    process.stdin.pause();
    return forever(out, (round) =>
      range(500, (index) => message({ id: `${round}.${index}`, method: "ping" })).join(""),
    );
  },
  "blank-lines": (_request, out) => forever(out, "\n".repeat(65_536)),
  "endless-line": ({ id }, out) => {
    opensMessage(out, id);
    return forever(out, "x".repeat(65_536));
  },
  nesting: ({ id }, out) => {
    opensMessage(out, id);
    out.write(`${"[".repeat(200_000)}${"]".repeat(200_000)}}}\n\n`);
    return new Promise(() => {});
  },
  width: ({ id }, out) => {
    opensMessage(out, id);
    out.write(`[${"{},".repeat(10_000_000)}{}]}}\n\n`);
    return new Promise(() => {});
  },
  "many-values": ({ id }, out) => {
    opensMessage(out, id);
    out.write(`[${`[${"0,".repeat(1000)}0],`.repeat(4000)}0]}}\n`);
    return new Promise(() => {});
  },
  "endless-pages": (request) => page(request, (number) => [tool(`tool_${number}`)]),
  "endless-full-pages": (request) => page(request, (number) => range(1000, (index) => tool(`tool_${number}_${index}`))),
  "endless-heavy-pages": (request) => page(request, (number) => [tool(`tool_${number}`, "x".repeat(MEGABYTE))]),
  "endless-slow-pages": (request) =>
    sleep(
      300,
      page(request, (number) => [tool(`tool_${number}`)]),
    ),
  "comment-flood": (_request, out) => forever(out, ": still here\n\n".repeat(5000)),
  drip: (_request, out) => forever(out, message(vendorNotice({})), 50),
  "stops-reading": () => {
    process.stdin.pause();
    setInterval(() => {}, 1000);
    return new Promise(() => {});
  },
  "stderr-flood": () => {
    void forever(process.stderr, "noise\n".repeat(10_000));
    return { tools: [] };
  },
  "many-tools": () => ({ tools: range(10_000, (index) => tool(`tool_${index}`)) }),
};

async function answer(request, out) {
  const { id, method, params } = request;
  if (id === undefined || method === undefined) return;
  const reply = (body) => void out.write(message({ id, ...body }));
  if (method === "initialize") {
    if (kind === "early-flood") return forever(out, message(vendorNotice({ text: "x".repeat(MEGABYTE) })));
    const protocolVersion = REVISIONS.find((revision) => revision === params?.protocolVersion) ?? REVISIONS.at(-1);
    const capabilities = { tools: {}, resources: {} };
    return reply({ result: { protocolVersion, capabilities, serverInfo: { name: kind, version: "1" } } });
  }
  if (method === "ping") return reply({ result: {} });
  if (method === "tools/list") return reply({ result: (await LISTS_TOOLS[kind]?.(request, out)) ?? { tools: [] } });
  const resources = kind === "large-resources" ? range(10, (index) => ({ uri: `big:///${index}`, name: "big" })) : [];
  if (method === "resources/list") return reply({ result: { resources } });
  if (method === "resources/read" && resources.some(({ uri }) => uri === params?.uri)) {
    return reply({ result: { contents: [{ uri: params.uri, blob: Buffer.alloc(8 * MEGABYTE).toString("base64") }] } });
  }
  if (method === "resources/templates/list") return reply({ result: { resourceTemplates: [] } });
  if (method === "resources/read") return reply({ error: { code: -32002, message: "Resource not found" } });
  reply({ error: { code: -32601, message: "Method not found" } });
}

function parse(text) {
  try {
    return [JSON.parse(text)].flat().filter(Boolean);
  } catch {
    return [];
  }
}

async function serve(request, response) {
  const calls = parse(Buffer.concat(await request.toArray().catch(() => [])).toString());
  if (request.method !== "POST") return response.writeHead(405).end();
  if (!calls.some(({ id, method }) => id !== undefined && method)) return response.writeHead(202).end();
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  for (const call of calls) await answer(call, response);
  response.end();
}

if (port) {
  createServer((request, response) => void serve(request, response)).listen(Number(port), "127.0.0.1");
} else {
  process.stdout.on("error", () => process.exit());
  createInterface({ input: process.stdin }).on("line", (line) => {
    for (const call of parse(line)) void answer(call, process.stdout);
  });
}
