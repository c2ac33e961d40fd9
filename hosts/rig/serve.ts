import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import type { Transport } from "../../reports/report.js";
import { referenceProcess, referenceSite, type Plant } from "../../tests/reference/index.js";
import type { Endpoint } from "./recipes.js";

/** Joins its stdio to a loopback port. A launch takes dozens of these, and Node would start too slowly. */
const BRIDGE =
  'exec 3<>"/dev/tcp/127.0.0.1/$0"; cat <&3 2>/dev/null & cat <&0 >&3 & wait -n; kill $(jobs -p) 2>/dev/null';

export interface Served {
  readonly endpoint: Endpoint;
  close(): unknown;
}

/** The reference server, in this process, where a host can reach it. */
export async function serve(transport: Transport, plants: Plant[]): Promise<Served> {
  if (transport !== "stdio") {
    const site = await referenceSite(plants);
    const url = transport === "http+sse" ? site.sseUrl : site.url;
    return { endpoint: { transport, url }, close: () => site.close() };
  }
  const start = referenceProcess(...plants);
  const listener = createServer((socket) => {
    const server = start();
    socket.pipe(server.stdin);
    server.stdout.pipe(socket);
    socket.on("error", () => socket.destroy()).on("close", () => server.kill("SIGKILL"));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const port = String((listener.address() as AddressInfo).port);
  return { endpoint: { transport, command: "bash", args: ["-c", BRIDGE, port] }, close: () => listener.close() };
}
