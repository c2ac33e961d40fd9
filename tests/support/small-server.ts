/** The source of a small stdio server that words its replies as the TypeScript SDK does. `tools` is JavaScript. */
export function smallServer(tools = '[{ name: "echo", inputSchema: { type: "object" } }]') {
  return `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    let message;
    try { message = JSON.parse(line) ?? {}; } catch { return; }
    const result = {
      initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: { name: "small", version: "1" } },
      ping: {},
      "tools/list": { tools: ${tools} },
    }[message.method];
    const answer = result ? { result } : { error: { code: message.method === "tools/call" ? -32602 : -32601, message: "Method not found" } };
    if (message.id !== undefined) console.log(JSON.stringify({ ...answer, jsonrpc: "2.0", id: message.id }));
  });`;
}

export const UNTYPED_TOOL = '[{ name: "echo", inputSchema: {} }]';

/** Config keys that keep a run of it short. */
export const BRIEFLY = { spec: "2025-11-25", rule: "tools/list-*" };
