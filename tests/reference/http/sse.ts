import { randomUUID } from "node:crypto";
import { Peer } from "../peer.js";
import type { Exchange } from "./exchange.js";
import { httpSink } from "./legacy.js";

/** HTTP+SSE, from 2024-11-05. */
export class SseEndpoints {
  private readonly peers = new Map<string | null, Peer>();

  constructor(private readonly exit: () => void) {}

  connect(exchange: Exchange): void {
    if (exchange.method !== "GET") return exchange.reply(405, "", { allow: "GET" });
    const id = randomUUID();
    const send = (message: unknown): void => exchange.writeEvent({ event: "message", data: JSON.stringify(message) });
    this.peers.set(id, new Peer(exchange.server, httpSink(send, this.exit)));
    exchange.response.on("close", () => this.peers.delete(id));
    exchange.openStream();
    exchange.writeEvent({ event: "endpoint", data: `/messages?session=${id}` });
  }

  async post(exchange: Exchange): Promise<void> {
    const peer = this.peers.get(exchange.url.searchParams.get("session"));
    if (!peer || exchange.method !== "POST") return exchange.reply(404, "No such session");
    exchange.reply(202, "Accepted");
    await peer.receive(exchange.json);
  }
}
