import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { finished } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import type { ServerProcess } from "../../harness/transports/stdio/process.js";
import type { Plant } from "./definition.js";
import { referenceProcess } from "./stdio.js";

const BRIDGE = fileURLToPath(new URL("bridge.cjs", import.meta.url));
const ON_WINDOWS = process.platform === "win32";

export interface ReferenceCommand {
  /** Quoted for the platform's shell. */
  readonly command: string;
  /** The program, then its arguments. */
  readonly argv: string[];
  launches(): number;
  /** The bridge process of each launch so far, living or not. */
  pids(): number[];
  /** Stops listening, which also ends any bridge that is still running. */
  close(): Promise<void>;
}

/** The in-memory server as a real command. It runs in this process, so never wait for the command synchronously. */
export async function referenceCommand(...plants: Plant[]): Promise<ReferenceCommand> {
  const directory = await mkdtemp(join(tmpdir(), "mcp-ref-"));
  const path = ON_WINDOWS ? join("\\\\?\\pipe", directory) : join(directory, "socket");
  const launch = referenceProcess(...plants);
  const sockets: Socket[] = [];
  const pids: number[] = [];
  const listener = createServer((socket) => {
    sockets.push(socket);
    relay(socket, launch(), (pid) => pids.push(pid));
  });
  await once(listener.listen(path), "listening");
  const argv = [process.execPath, BRIDGE, path];
  return {
    command: argv.map(quote).join(" "),
    argv,
    launches: () => sockets.length,
    pids: () => [...pids],
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => listener.close(resolve));
      await rm(directory, { recursive: true, force: true });
    },
  };
}

function quote(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  return ON_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Both ways, a frame is a line that holds a JSON pair of kind and value, with bytes in base64. */
function relay(socket: Socket, server: ServerProcess, onPid: (pid: number) => void): void {
  const send = (kind: string, value: unknown) => socket.writable && socket.write(`${JSON.stringify([kind, value])}\n`);
  const kill = () => server.kill("SIGKILL");
  socket.on("close", kill).on("error", kill);
  createInterface({ input: socket })
    .on("error", kill)
    .on("line", (line) => {
      const [kind, value]: [string, string] = JSON.parse(line);
      if (kind === "pid") onPid(Number(value));
      if (kind === "stdin") server.stdin.write(Buffer.from(value, "base64"));
      if (kind === "end") server.stdin.end();
      if (kind === "sigterm") server.kill("SIGTERM");
    });
  for (const name of ["stdout", "stderr"] as const) {
    server[name].on("data", (bytes: Buffer) => send(name, bytes.toString("base64")));
  }
  void Promise.all([server.exited, finished(server.stdout), finished(server.stderr)]).then(([exit]) =>
    send("exit", exit),
  );
}
