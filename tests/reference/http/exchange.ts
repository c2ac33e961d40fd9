import type { IncomingMessage, ServerResponse } from "node:http";
import type { ServerDefinition } from "../definition.js";

/** A response before it is written. A stream has no body. */
export interface Head {
  status: number;
  headers: Record<string, string | undefined>;
  body?: string | Buffer;
}

export interface SseEvent {
  id?: string;
  event?: string;
  retry?: number;
  data: string;
}

/** One request and its response. A plant may change `headers`, `body` and `json` before the server reads them. */
export class Exchange {
  readonly method: string;
  readonly url: URL;
  /** Names are in lower case. */
  readonly headers: Record<string, string | undefined>;
  json: ReturnType<typeof JSON.parse>;

  constructor(
    readonly server: ServerDefinition,
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
    public body: string,
  ) {
    this.method = request.method ?? "";
    this.url = new URL(request.url ?? "", `http://${request.headers.host}`);
    this.headers = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
    try {
      this.json = JSON.parse(body);
    } catch {
      this.json = undefined;
    }
  }

  get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed;
  }

  /** An object is sent as JSON. */
  reply(status: number, body: unknown = "", headers: Head["headers"] = {}): void {
    const isText = typeof body === "string";
    const type = isText ? {} : { "content-type": "application/json" };
    const head = this.writeHead({
      status,
      headers: { ...type, ...headers },
      body: isText ? body : JSON.stringify(body),
    });
    this.response.end(head.body);
  }

  refuse(status: number, code: number, message: string): void {
    this.reply(status, { jsonrpc: "2.0", id: this.json?.id, error: { code, message } });
  }

  openStream(headers: Head["headers"] = {}): void {
    const usual = { "content-type": "text/event-stream", "cache-control": "no-cache", "x-accel-buffering": "no" };
    this.writeHead({ status: 200, headers: { ...usual, ...headers } });
    this.response.flushHeaders();
  }

  writeEvent(event: SseEvent): void {
    const fields = Object.entries(event).filter(([, value]) => value !== undefined);
    let text: string | Buffer = `${fields.map(([name, value]) => `${name}: ${value}\n`).join("")}\n`;
    for (const edit of this.server.hooks.event) text = edit(text.toString(), event, this) ?? text;
    if (this.isOpen) this.response.write(text);
  }

  private writeHead(head: Head): Head {
    for (const edit of this.server.hooks.head) edit(head, this);
    const headers = Object.entries(head.headers).filter(([, value]) => value !== undefined);
    this.response.writeHead(head.status, Object.fromEntries(headers));
    return head;
  }
}
