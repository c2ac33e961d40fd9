// The least that any checker must do: node bare-client.js <launches> <server script> [args…]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";

const [launches = "1", ...server] = process.argv.slice(2);

async function handshakeAndList(): Promise<void> {
  const child = spawn(process.execPath, server, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = async (id: number, method: string, params?: object): Promise<void> => {
    send({ id, method, params });
    const reply = JSON.parse(String((await lines.next()).value)) as { result?: unknown };
    if (!reply.result) throw new Error(`${method} got no result`);
  };
  const clientInfo = { name: "bare", version: "1" };
  await ask(1, "initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
  send({ method: "notifications/initialized" });
  await ask(2, "tools/list");
  child.kill();
  await once(child, "exit");
}

let left = Number(launches);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (left-- > 0) await handshakeAndList();
  }),
);
